export type ErrorStatus = "type-error" | "scope-error" | "syntax-error";

export function statusOf({ kind }: { kind: string }): ErrorStatus {
  if (kind === "syntax" || kind === "lexical") return "syntax-error";
  return kind.startsWith("unbound") || kind === "missing-rec" ? "scope-error" : "type-error";
}

/** Whether what-if checks can say anything about an error. */
export const isBlameable = ({ kind }: { kind: string }): boolean =>
  kind === "missing-rec" || (statusOf({ kind }) === "type-error" && kind !== "warning");
