import { blameErrors, contextOf, type Examined } from "../../src/analysis/blame.ts";
import { searchRepairs } from "../../src/analysis/search.ts";
import type { Checker } from "../../src/project/checker.ts";
import { checkFile } from "../../src/project/snapshot.ts";
import type { Features } from "../../src/rank/features.ts";
import { numbering } from "../../src/rank/input/reading.ts";
import type { Model } from "../../src/rank/network/model.ts";
import { choicesOf, contenders } from "../../src/rank/ranking.ts";
import { isOfferable, isSketch, type Repair } from "../../src/repairs/repair.ts";
import type { Span } from "../../src/syntax/span.ts";
import type { Case } from "../shared/cases.ts";
import { Meant } from "../shared/meant.ts";
import { isRightSuspect } from "../shared/right-suspect.ts";

/** One thing that may have gone wrong: a repair, or a place where no repair is right. */
interface Choice {
  features: Features;
  /** The choices at one place share a number. */
  place?: number;
  /** Only a repair that can be offered has one. */
  title?: string;
  isMeant: boolean;
  /** It leaves an error, and does a part of what was meant. */
  isBeginning?: boolean;
  isAtRightPlace: boolean;
}

/** What the ranking had to choose among for one error. training/ranker.py reads this. */
export interface Decision {
  id: string;
  /** `blame`: after the first few checks, for the suspects. `search`: after the longer search, for the fixes. */
  stage: "blame" | "search";
  choices: Choice[];
}

/** Both decisions on a program's first error, as the product would face them. */
export async function decisionsOn(labelled: Case, checker: Checker, model: Model): Promise<Decision[]> {
  const file = checkFile(checker, { text: labelled.source, expected: labelled.expected });
  const [found, ...others] = await blameErrors(file, { model });
  if (!found?.examination?.typed) return [];
  const meant = new Meant(checker.compiler, labelled.source, labelled.fix ?? "");
  const isRight = (span: Span | undefined): boolean =>
    span !== undefined && isRightSuspect(labelled, file.program.tokens, span);
  const isMeant = (repair: Repair): boolean =>
    labelled.fix !== undefined &&
    isOfferable(repair) &&
    (meant.isMadeBy(repair.edits) ||
      (!repair.steps && meant.isMatchedLike(repair.edits)) ||
      (others.length > 0 && meant.isBegunBy(repair.edits)));

  function decision(stage: Decision["stage"], all: readonly Repair[]): Decision {
    const context = contextOf(found as Examined, stage === "search");
    const repairs = contenders(context, all);
    const matches = repairs.filter(isMeant);
    // A sketch stands for the values that no repair has.
    const best = matches.some((repair) => !isSketch(repair))
      ? matches.filter((repair) => !isSketch(repair))
      : matches;
    const numberOf = numbering();
    const choices = choicesOf(context, repairs).map(({ features, place }, index): Choice => {
      const repair = repairs[index];
      return {
        features,
        place: place && numberOf(place),
        title: repair && isOfferable(repair) ? repair.title : undefined,
        isMeant: repair !== undefined && best.includes(repair),
        isBeginning:
          repair && labelled.fix !== undefined && !isOfferable(repair) && meant.isBegunBy(repair.edits),
        isAtRightPlace: isRight(place),
      };
    });
    return { id: labelled.id, stage, choices };
  }

  const blame = decision("blame", found.examination.repairs);
  // The benchmark's next versions are mostly rewrites, which say where the mistake was but not how to mend it.
  return labelled.fix === undefined || labelled.slice
    ? [blame]
    : [blame, decision("search", await searchRepairs(found))];
}
