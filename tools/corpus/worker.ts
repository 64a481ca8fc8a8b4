import workerpool from "workerpool";
import type { Language } from "./language.ts";
import type { FoundFile } from "./source-file.ts";

const tasks = {
  scan: async ({ language, ...file }: { language: Language } & Pick<FoundFile, "origin" | "path" | "text">) =>
    (await import("./ocaml/scan.ts")).scanOcaml(file),
  cut: async (file: { text: string; cutting: "whole" | "pieces" | "both" }) =>
    (await import("./ocaml/cut.ts")).cutFile(file.text, file.cutting),
};

export type Tasks = typeof tasks;

workerpool.worker(tasks);
