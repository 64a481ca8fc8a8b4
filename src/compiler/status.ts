import type { DiagnosedError } from "../analysis/diagnosis.ts";

export function statusOf({ kind }: { kind: string }): DiagnosedError["status"] {
  if (kind === "syntax" || kind === "lexical") return "syntax-error";
  return kind.startsWith("unbound") || kind === "missing-rec" ? "scope-error" : "type-error";
}
