import { expect, test } from "./support/fixtures.ts";
import { verdictsOn, waitForText } from "./support/in-page.ts";
import { BROKEN_SUM, baseCaseSuspect } from "./support/programs.ts";
import { openUninspected } from "./support/uninspected.ts";

const items = (count: number, item: (index: number) => string, between: string): string =>
  Array.from({ length: count }, (_, index) => item(index)).join(between);

/** Each is well typed if `last` is an int. */
const LONG_PROGRAMS: Record<string, (last: string) => string> = {
  "a list of 1,000 items": (last) => `let xs = [${items(999, String, ";\n")};\n${last}]`,
  "1,000 statements": (last) => `let () =\n${items(999, (n) => `print_int ${n}`, ";\n")};\nprint_int ${last}`,
  "1,000 `else if` branches": (last) =>
    `let f n =\n${items(999, (n) => `if n = ${n} then ${n}`, "\nelse ")}\nelse ${last}`,
  "1,000 operands of +": (last) => `let n = ${items(999, String, "\n+ ")}\n+ ${last}`,
  "1,000 operands of ^": (last) => `let s = ${items(999, (n) => `"${n}"`, "\n^ ")}\n^ string_of_int ${last}`,
  "a file of 5,000 definitions and 250 kB": (last) =>
    `${items(4999, (n) => `let function_number_${n} argument = argument + ${n} * 2`, "\n")}\nlet n = 1 + ${last}`,
};

/** Each line squares the size of the type before it. */
const EXPLODING = `let f0 x = (x, x)\n${items(6, (n) => `let f${n + 1} x = f${n} (f${n} x)`, "\n")}`;

for (const [name, program] of Object.entries(LONG_PROGRAMS)) {
  test(`checks ${name}`, async ({ browser, site }) => {
    // Only the compiler's verdict is tested here, so the model is kept away.
    site.override(/manifest\.json/, (response) => response.writeHead(404).end());
    const page = await openUninspected(browser, site.url);
    try {
      await page.evaluate(waitForText("The model is not available"));
      expect(await page.evaluate(verdictsOn(program("0")))).toContain("The compiler accepts this program.");
      const line = program("true").split("\n").length;
      expect(await page.evaluate(verdictsOn(program("true")))).toContain(`stops on line ${line}.`);
    } finally {
      await page.close();
    }
  });
}

test("blames the odd item in a list of 200", async ({ culprit }) => {
  await culprit.open(`let xs = [${items(200, (n) => (n === 150 ? '"x"' : String(n)), "; ")}]`);
  await expect(culprit.suspects.first().locator("mark")).toHaveText('"x"');
});

test("refuses large input and binary files with the cause, and keeps the draft", async ({
  culprit,
  page,
}) => {
  await culprit.open(BROKEN_SUM);
  await culprit.pickFile("Open files or a zip", "a.out.ml", Buffer.from([0x7f, 0x45, 0x4c, 0x46, 0, 0, 1]));
  await expect(culprit.region("Notices")).toContainText(/a\.out\.ml was not opened.*binary/);
  await culprit.pickFile("Open files or a zip", "huge.ml", Buffer.alloc(2_000_000, "a"));
  await expect(culprit.region("Notices")).toContainText("huge.ml was not opened. It is too large");
  await culprit.expectText(BROKEN_SUM);

  await culprit.diagnose("let x = 1\n".repeat(10_001));
  await expect(page.getByRole("alert")).toContainText("This has 10,001 lines");
  await culprit.pickFile("Open files or a zip", "empty.ml", "");
  await expect(page.getByText("Nothing to check yet")).toBeVisible();
});

test("ends each monstrous program in a result or a message, and the next edit works", async ({
  culprit,
  page,
}) => {
  const monsters: [string, RegExp][] = [
    [EXPLODING, /took too long/],
    [`let n = ${"(".repeat(10_000)}1${")".repeat(10_000)}`, /No errors|nested too deeply/],
    [`let xs = [${items(50_000, () => "1", ";")}]`, /No errors|nested too deeply|took too long/],
  ];
  await culprit.open(BROKEN_SUM);
  for (const [monster, outcome] of monsters) {
    await culprit.paste(monster);
    await expect(page.locator(".callout, .headline.good")).toContainText(outcome);
    await culprit.diagnose(BROKEN_SUM);
    await expect(baseCaseSuspect(culprit)).toBeVisible();
  }
});
