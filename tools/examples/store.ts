import { existsSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import * as z from "zod/mini";
import { FEATURE_VERSION } from "../../src/rank/network/encoding.ts";
import { digest } from "../shared/digest.ts";
import { readJson, writeWhole } from "../shared/json-lines.ts";
import { codeOf } from "../shared/revision.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** `index.json`. training/store.py reads the shards that it lists and no others, and only while the code is the same. */
const index = z.object({
  /** Also the name of the shards' folder. */
  revision: z.string().check(z.regex(/^[0-9a-f]+$/)),
  featureVersion: z.number(),
  /** The digest of each file that made the shards, by its path in the repository. */
  code: z.record(z.string(), z.string()),
  /** By the source of their examples. */
  shards: z.record(z.string(), z.array(z.string())),
});

/** A folder of training examples, kept under the code that makes them. */
export class ExampleStore {
  /** Where this code's shards belong. */
  readonly folder: string;
  readonly #out: string;
  readonly #code: Map<string, string>;
  readonly #revision: string;

  constructor(out: string, makers: URL[]) {
    this.#out = out;
    this.#code = codeOf(...makers);
    this.#revision = digest(...this.#code.values());
    this.folder = join(out, this.#revision);
  }

  /** Makes these the shards of one source. Those of other sources stay, unless other code made them. */
  async list(source: string, paths: readonly string[]): Promise<void> {
    const file = join(this.#out, "index.json");
    const earlier = existsSync(file) ? readJson(file, index) : undefined;
    const isCurrent = earlier?.revision === this.#revision;
    const written: z.infer<typeof index> = {
      revision: this.#revision,
      featureVersion: FEATURE_VERSION,
      code: Object.fromEntries([...this.#code].map(([path, hash]) => [relative(ROOT, path), hash])),
      shards: {
        ...(isCurrent ? earlier.shards : {}),
        [source]: paths.map((path) => relative(this.#out, path)),
      },
    };
    await writeWhole(file, [`${JSON.stringify(written, null, 1)}\n`]);
    if (earlier && !isCurrent) rmSync(join(this.#out, earlier.revision), { recursive: true, force: true });
  }
}
