import { existsSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { loadCompiler } from "../../src/compiler/load.ts";
import { lazy, memoised } from "../../src/syntax/lazy.ts";
import { readPrograms } from "../corpus/programs.ts";
import type { Origin } from "../corpus/source-file.ts";
import type { Group, GroupedCase } from "../examples/groups.ts";
import { buildPassages } from "../examples/passages.ts";
import { buildShards } from "../examples/shards.ts";
import { digest } from "../shared/digest.ts";
import { recordsIn, writeJsonLines } from "../shared/json-lines.ts";
import { revisionOf } from "../shared/revision.ts";
import { frozenIn } from "./frozen.ts";
import { sentencesOf } from "./sentences.ts";
import { keyOf, type Sets, type Sources, setsFrom } from "./sets.ts";
import type { View, ViewName } from "./views.ts";

export interface Settings extends Sources {
  programs: string;
  release?: string;
  work: string;
  python: string;
  seeds: number;
}

const MAKERS = ["worker.ts", "sentences.ts", "../examples/passages.ts"].map(
  (name) => new URL(name, import.meta.url),
);

/** What the runs read. Each part is made when a run first needs it, and kept under the code and the programs that made it. */
export class Inputs {
  readonly compiler = loadCompiler();
  readonly frozen = frozenIn(".");
  readonly settings: Settings;
  readonly sets: Sets;
  /** This code's part of the work folder. */
  readonly folder: string;

  readonly #programs = lazy(() => readPrograms(this.settings.programs));

  /** A group's views, by name and key. They stay packed, since as objects they would take gigabytes. */
  readonly #packedViews = memoised(async (group: Group): Promise<Map<string, Buffer>> => {
    const shards = await buildShards<View>(this.sets.groups[group](), {
      worker: new URL("worker.ts", import.meta.url),
      jobs: 1,
      out: this.folder,
      remark: () => `read the programs of ${group}`,
    });
    const packed = new Map<string, Buffer>();
    for (const shard of shards) {
      // A copy, since zlib's result holds on to a whole chunk.
      for (const view of recordsIn<View>(shard))
        packed.set(`${view.name} ${view.key}`, Buffer.from(deflateSync(JSON.stringify(view))));
    }
    return packed;
  });

  /** The file of the definitions that probes learn from and are scored on. */
  readonly sentences = lazy(async (): Promise<string> => {
    const path = join(this.folder, `sentences-${digest(JSON.stringify(this.#programs()))}.jsonl`);
    if (!existsSync(path)) await writeJsonLines(path, sentencesOf(this.compiler, this.#programs()));
    return path;
  });

  /** The file of one origin's well-typed programs. */
  readonly passages = memoised(
    (wanted: Origin): Promise<string> =>
      buildPassages(
        this.#programs().filter(({ origin, split }) => origin === wanted && split === "train"),
        this.folder,
      ),
  );

  constructor(settings: Settings) {
    this.settings = settings;
    this.sets = setsFrom(this.compiler, settings);
    this.folder = join(settings.work, revisionOf(...MAKERS));
  }

  /** Those of the cases that could be examined, as one family of models reads them. */
  async views(name: ViewName, cases: readonly GroupedCase[]): Promise<View[]> {
    const views: View[] = [];
    for (const each of cases) {
      const packed = (await this.#packedViews(each.group)).get(`${name} ${keyOf(each)}`);
      if (packed) views.push(JSON.parse(String(inflateSync(packed))));
    }
    return views;
  }
}
