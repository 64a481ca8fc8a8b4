import { expect, type Locator } from "@playwright/test";
import type { CulpritPage } from "./culprit-page.ts";

export const BROKEN_SUM = `let rec sum numbers =
  match numbers with
  | [] -> []
  | n :: rest -> n + sum rest`;

export const SUM: string = BROKEN_SUM.replace("-> []", "-> 0");

export const baseCaseSuspect = ({ suspects }: CulpritPage): Locator =>
  suspects.filter({ hasText: /-> \[\].*Line/ }).first();

export const TWO_MISTAKES = `let area r = 3.14 *. r *. 2

let double n = n * 2

let shout word = word ^ '!'`;

/** With `BROKEN_SUM` diagnosed: the two tools point at different lines, and the marks answer to the user. */
export async function expectBaseCaseStory(culprit: CulpritPage): Promise<void> {
  // These two are up to the model. Being soft, they leave the page's own part to be tested regardless.
  expect.soft(await culprit.suspects.first().textContent()).toMatch(/-> \[\].*Line 3/);
  expect.soft(await culprit.linesOf(culprit.blame)).toContain(3);
  expect(await culprit.linesOf(culprit.underline)).toEqual([4]);

  const shaded = await culprit.blame.count();
  await culprit.setThreshold(0);
  await expect.poll(() => culprit.blame.count()).toBeGreaterThan(shaded);
  await culprit.setThreshold(0.5);
  await expect(culprit.blame).toHaveCount(shaded);

  await culprit.diagnose(SUM);
  await expect(culprit.region("Inferred types")).toContainText("val sum : int list -> int");
  await expect(culprit.blame).toHaveCount(0);
  await expect(culprit.underline).toHaveCount(0);
}
