import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import type { Host } from "./host.ts";

/** A host whose PATH holds only the programs that a test puts there. */
export class StagedHost implements Host {
  readonly folder: string = mkdtempSync(join(tmpdir(), "culprit-"));
  readonly bin: string = join(this.folder, "bin");
  readonly env: NodeJS.ProcessEnv = { PATH: this.bin, XDG_CACHE_HOME: join(this.folder, "cache") };
  readonly said: string[] = [];
  isRoot = false;
  confirm?: (question: string) => Promise<boolean>;

  constructor() {
    onTestFinished(() => rmSync(this.folder, { recursive: true }));
  }

  say(text: string): void {
    this.said.push(text);
  }

  /** Adds a program that notes how it was called, and then runs `script`. */
  install(name: string, script = "", bin: string = this.bin): void {
    mkdirSync(bin, { recursive: true });
    const note = `echo "${name} $*" >>'${this.folder}/calls'`;
    writeFileSync(join(bin, name), `#!/bin/sh\n${note}\n${script}\n`, { mode: 0o755 });
  }

  get calls(): string[] {
    const file = join(this.folder, "calls");
    return existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [];
  }
}
