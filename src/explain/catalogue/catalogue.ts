import { BRANCHES } from "./branches.ts";
import { CALLS } from "./calls.ts";
import { CONVERSIONS } from "./conversions.ts";
import type { Entry } from "./entry.ts";
import { ANY_FOLD, FUNCTIONS, RELATED_TYPES } from "./functions.ts";
import { GROUPING } from "./grouping.ts";
import { LISTS } from "./lists.ts";
import { NAMES, WRONG_NAME } from "./names.ts";
import { PROMISES } from "./promises.ts";
import { RECORDS } from "./records.ts";
import { STATE } from "./state.ts";
import { CIRCULAR_TYPE, TYPES } from "./types.ts";
import { VARIANTS } from "./variants.ts";

/** What beginners get wrong about types. Of two entries that hold equally, the earlier is told. */
export const CATALOGUE: readonly Entry[] = [
  ...PROMISES,
  ...TYPES,
  ...STATE,
  ...GROUPING,
  ...CALLS,
  ...NAMES,
  ...VARIANTS,
  ...CONVERSIONS,
  ...RECORDS,
  ...FUNCTIONS,
  ...BRANCHES,
  ...LISTS,
  ANY_FOLD,
  RELATED_TYPES,
  CIRCULAR_TYPE,
  WRONG_NAME,
];
