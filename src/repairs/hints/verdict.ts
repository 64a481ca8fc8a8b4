import { type Edit, shifted } from "../../syntax/span.ts";
import type { Draft } from "../search.ts";
import type { NamedGuess } from "./guess.ts";

export interface Advice {
  hint?: string;
  /** The rule that the hint comes from. */
  rule?: string;
  /** Best first. The compiler has accepted each: the error is gone, and its definition gains no other of its kind. */
  drafts: Draft[];
}

/** How far the compiler bears a guess out. */
export type Support = "type-checks" | "cures" | "helps" | "none";

export interface Verdict {
  guess: NamedGuess;
  support: Support;
  /** The guess's own edits and title, or more if it took several steps to cure the error. */
  fix?: { title: string; edits: Edit[] };
}

const CREDIT: Record<Support, number> = { "type-checks": 2, cures: 0.7, helps: 0.3, none: 0 };
/** A fix that is this much less likely than the best is noise. */
const WIDEST_GAP = 0.45;
const MOST_DRAFTS = 3;

const isBorneOut = ({ guess, support }: Verdict): boolean =>
  guess.needsTypes ? support === "type-checks" : support !== "none";

const scoreOf = (verdict: Verdict): number =>
  verdict.guess.cost - (isBorneOut(verdict) ? CREDIT[verdict.support] : 0);

/** The hint of the best guess that holds, and the fixes that are nearly as good. `offset` places their edits. */
export function adviceFrom(verdicts: readonly Verdict[], offset: number): Advice {
  const held = verdicts
    .filter((verdict) => verdict.guess.isEvident || isBorneOut(verdict))
    .sort((a, b) => scoreOf(a) - scoreOf(b));
  const [best] = held;
  if (!best) return { drafts: [] };
  const offered = held.filter(
    (verdict) => verdict.fix && isBorneOut(verdict) && scoreOf(verdict) <= scoreOf(best) + WIDEST_GAP,
  );
  const checked = offered.filter(({ support }) => support === "type-checks");
  // Without types to tell them apart, a second way to make the code parse is only a guess.
  const drafts = (checked.length > 0 ? checked : offered.slice(0, 1)).flatMap(({ guess, fix }) =>
    fix
      ? [{ title: fix.title, hint: guess.hint, edits: fix.edits.map((edit) => shifted(edit, offset)) }]
      : [],
  );
  const distinct = new Map(drafts.toReversed().map((draft) => [JSON.stringify(draft.edits), draft]));
  return {
    hint: best.guess.hint,
    rule: best.guess.rule,
    drafts: drafts
      .filter((draft) => distinct.get(JSON.stringify(draft.edits)) === draft)
      .slice(0, MOST_DRAFTS),
  };
}
