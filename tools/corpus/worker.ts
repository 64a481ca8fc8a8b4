import workerpool from "workerpool";
import { type Language, loadFrontEnd, type Scanned, type Unscanned } from "./language.ts";
import type { Cutting, Piece } from "./ocaml/cut.ts";
import type { ModuleRecord } from "./records.ts";
import { isSkipped, type Skipped } from "./source-file.ts";

const tasks = {
  async scan({ language, ...file }: Unscanned & { language: Language }): Promise<Scanned | Skipped> {
    return (await loadFrontEnd(language)).scan(file);
  },
  async extract(input: { language: Language; text: string; nlp: boolean }): Promise<ModuleRecord | Skipped> {
    const module = (await loadFrontEnd(input.language)).extract(input.text);
    return input.nlp && !isSkipped(module) ? (await import("./lemmas.ts")).lemmatiseModule(module) : module;
  },
  async cut({ text, cutting }: { text: string; cutting: Cutting }): Promise<Piece[] | Skipped> {
    return (await import("./ocaml/cut.ts")).cutFile(text, cutting);
  },
};

export type Tasks = typeof tasks;

workerpool.worker(tasks);
