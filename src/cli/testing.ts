import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { bin } from "../../package.json";

// For tests: the real command, freshly bundled.

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface Outcome {
  status: number;
  stdout: string;
  stderr: string;
}

/** A temporary package with the command and the shipped model, but no page. Commands run in its folder. */
export class Installation {
  readonly folder = mkdtempSync(join(tmpdir(), "culprit-"));

  async build(): Promise<void> {
    this.write({ "package.json": '{ "type": "module" }' });
    for (const name of ["node_modules", "public"]) symlinkSync(join(ROOT, name), join(this.folder, name));
    await build({
      root: ROOT,
      configFile: join(ROOT, "vite.cli.config.ts"),
      logLevel: "error",
      build: { outDir: join(this.folder, dirname(bin.culprit)) },
    });
  }

  write(files: Record<string, string | Uint8Array>): void {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, name)), { recursive: true });
      writeFileSync(join(this.folder, name), content);
    }
  }

  start(args: string[]): ChildProcessWithoutNullStreams {
    const env = { ...process.env, FORCE_COLOR: undefined, CI: "true" };
    return spawn(process.execPath, [bin.culprit, ...args], { cwd: this.folder, env });
  }

  async run(args: string[], input = ""): Promise<Outcome> {
    const child = this.start(args);
    child.stdin.end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    return { status, stdout, stderr };
  }

  remove(): void {
    rmSync(this.folder, { recursive: true });
  }
}
