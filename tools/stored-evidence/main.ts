import { writeFile } from "node:fs/promises";
import { brotliCompressSync } from "node:zlib";
import { findingsOn } from "../../src/analysis/examine.ts";
import { checker } from "../../src/analysis/testing.ts";
import { store } from "../../src/evidence/stored.ts";
import { STORED_FILE, type StoredMistake } from "../../src/rank/testing.ts";
import { MISTAKES } from "./mistakes.ts";

// Writes the evidence on which ranking and explaining are tested.

const stored: StoredMistake[] = [];
for (const [name, marked] of Object.entries(MISTAKES)) {
  const causes = [...marked.matchAll(/«[^»]*»/g)].map(({ 0: { length }, index }, earlier) => {
    const from = index - 2 * earlier;
    return { from, to: from + length - 2 };
  });
  const findings = await findingsOn(checker, { text: marked.replace(/[«»]/g, "") });
  if (!findings) throw new Error(`The program "${name}" has no type error.`);
  stored.push({ name, causes, ...findings });
}
await writeFile(STORED_FILE, brotliCompressSync(store(stored)));
