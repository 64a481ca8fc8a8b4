import { blameErrors, contextOf, type Examined } from "../../src/analysis/blame.ts";
import { searchRepairs } from "../../src/analysis/search.ts";
import type { Checker } from "../../src/project/checker.ts";
import { checkFile } from "../../src/project/snapshot.ts";
import type { Model } from "../../src/rank/network/model.ts";
import { choicesOf, contenders, mainTargetOf } from "../../src/rank/ranking.ts";
import type { Features } from "../../src/rank/repair-features.ts";
import { isSketch, type Repair } from "../../src/repairs/repair.ts";
import type { Span } from "../../src/syntax/span.ts";
import type { Case } from "../shared/cases.ts";
import { Meant } from "../shared/meant.ts";
import { isRightSuspect } from "../shared/right-suspect.ts";

/** One thing that may have gone wrong: a repair, or a place where no repair is right. */
interface Choice {
  features: Features;
  title?: string;
  isMeant: boolean;
  isAtRightPlace: boolean;
}

/** What the ranking had to choose among for one error. training/ranker.py reads this. */
export interface Decision {
  id: string;
  /** `blame`: after the first few checks, for the suspects. `search`: after the longer search, for the fixes. */
  stage: "blame" | "search";
  choices: Choice[];
}

/** Both decisions on a program's error, as the product would face them. A program with several errors gives none. */
export async function decisionsOn(labelled: Case, checker: Checker, model: Model): Promise<Decision[]> {
  const file = checkFile(checker, { text: labelled.source, expected: labelled.expected });
  const [found, ...others] = await blameErrors(file, { model });
  if (!found?.examination || (others.length > 0 && labelled.causes.length === 0)) return [];
  const meant = new Meant(checker.compiler, labelled.source, labelled.fix ?? "");
  const isRight = (span: Span | undefined): boolean =>
    span !== undefined && isRightSuspect(labelled, file.program.tokens, span);

  function decision(stage: Decision["stage"], all: readonly Repair[]): Decision {
    const context = contextOf(found as Examined, stage === "search");
    const repairs = contenders(context, all);
    const matches = repairs.map((repair) => repair.title !== undefined && meant.isMadeBy(repair.edits));
    // A sketch stands for the values that no repair has.
    const hasExactMatch = repairs.some((repair, index) => matches[index] && !isSketch(repair));
    const choices = choicesOf(context, repairs).map((features, index): Choice => {
      const repair = repairs[index];
      if (!repair)
        return {
          features,
          isMeant: false,
          isAtRightPlace: isRight(context.places[index - repairs.length]?.node),
        };
      const isMeant = Boolean(matches[index]) && !(hasExactMatch && isSketch(repair));
      return {
        features,
        title: repair.title,
        isMeant,
        isAtRightPlace: isRight(mainTargetOf(context, repair)),
      };
    });
    return { id: labelled.id, stage, choices };
  }

  const blame = decision("blame", found.examination.repairs);
  return others.length > 0 ? [blame] : [blame, decision("search", await searchRepairs(found))];
}
