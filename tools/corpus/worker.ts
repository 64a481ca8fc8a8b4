import { serveTasks } from "../shared/pool.ts";
import type { FrontEnd, Language, Scanned, Unscanned } from "./language.ts";
import type { Cutting, Piece } from "./ocaml/cut.ts";
import type { ModuleRecord } from "./records.ts";
import { isSkipped, type Skipped } from "./source-file.ts";

/** Loaded on demand, so that Python needs no OCaml compiler. */
async function loadFrontEnd(language: Language): Promise<FrontEnd> {
  return language === "ocaml"
    ? (await import("./ocaml/front-end.ts")).ocaml
    : (await import("./python/front-end.ts")).python;
}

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

serveTasks(tasks);
