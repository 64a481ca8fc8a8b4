import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Answer } from "../../src/analysis/engine/api.ts";
import { loadCompiler } from "../../src/compiler/load.ts";
import { parseManifest } from "../../src/rank/network/manifest.ts";
import { readPrograms } from "../corpus/programs.ts";
import type { Origin } from "../corpus/source-file.ts";
import { answersTo } from "../eval/answers.ts";
import type { LabelledCase } from "../examples/cases.ts";
import { writePassages } from "../examples/passages.ts";
import { buildShards } from "../examples/shards.ts";
import { digest } from "../shared/digest.ts";
import { readJson, readJsonLines, writeJsonLines } from "../shared/json-lines.ts";
import { SHIPPED_MODEL } from "./plan.ts";
import { sentencesOf } from "./sentences.ts";
import { keyOf, type Sets, type Sources, setsFrom } from "./sets.ts";
import type { View, ViewName } from "./views.ts";

export interface Settings extends Sources {
  programs: string;
  work: string;
  python: string;
  seeds: number;
}

/** What the runs read. Each part is made once, when a run first needs it, and kept in the work folder. */
export class Inputs {
  readonly compiler = loadCompiler();
  readonly settings: Settings;
  readonly sets: Sets;
  /** The hash of the shipped model. */
  readonly model: string;
  readonly #making = new Map<string, Promise<unknown>>();

  constructor(settings: Settings) {
    this.settings = settings;
    this.sets = setsFrom(this.compiler, settings);
    this.model = parseManifest(readJson(join(SHIPPED_MODEL, "manifest.json"))).sha256;
  }

  /** Those of the cases that could be investigated, as one family of models reads them. */
  async views(name: ViewName, cases: readonly LabelledCase[]): Promise<View[]> {
    const wanted = new Set(cases.map(keyOf));
    const views: View[] = [];
    for (const group of new Set(cases.map((each) => each.group))) {
      const shards = await this.#once(group, () =>
        buildShards<View>(this.sets.groups[group](), {
          worker: new URL("worker.ts", import.meta.url),
          jobs: 1,
          out: join(this.settings.work, "views"),
          remark: () => `read the programs of ${group}`,
        }),
      );
      for (const shard of shards)
        views.push(
          ...readJsonLines<View>(shard).filter((view) => view.name === name && wanted.has(view.key)),
        );
    }
    return views;
  }

  /** What the built command says of each case. */
  async answers(cases: readonly LabelledCase[]): Promise<Answer[]> {
    const sources = cases.map(({ source }) => source);
    const path = await this.#file(`answers-${digest(this.model, ...sources)}.jsonl`, async (file) =>
      writeJsonLines(file, await answersTo(sources, {})),
    );
    return readJsonLines(path);
  }

  /** The folder of the definitions that probes learn from and are scored on. */
  sentences(): Promise<string> {
    return this.#file("sentences", (folder) =>
      writeJsonLines(
        join(folder, "sentences.jsonl"),
        sentencesOf(this.compiler, readPrograms(this.settings.programs)),
      ),
    );
  }

  /** The folder of one origin's well-typed programs. */
  passages(wanted: Origin): Promise<string> {
    return this.#file(`passages-${wanted}`, (folder) =>
      writePassages(
        readPrograms(this.settings.programs).filter(
          ({ origin, split }) => origin === wanted && split === "train",
        ),
        folder,
      ),
    );
  }

  #file(name: string, make: (path: string) => Promise<void>): Promise<string> {
    const path = join(this.settings.work, name);
    return this.#once(name, async () => {
      if (!existsSync(path)) await make(path);
      return path;
    });
  }

  #once<T>(name: string, make: () => Promise<T>): Promise<T> {
    if (!this.#making.has(name)) this.#making.set(name, make());
    return this.#making.get(name) as Promise<T>;
  }
}
