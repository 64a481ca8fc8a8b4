import { expectAccessible } from "./support/accessible.ts";
import { expect, test } from "./support/fixtures.ts";
import { BROKEN_SUM, SUM } from "./support/programs.ts";

const PROGRAM = `let rec fact n = if n = 0 then 1 else n * fact (n - 1)
let big = fact 20
let first : int = List.hd []
let broken = 1 + "a"
let () =
  print_string "Numbers? ";
  let a = read_int () in
  Printf.printf "<b>%d</b>\\n" (a + read_int ())`;

test("runs a program when asked, with input, a prompt, a trace and Stop", async ({ culprit, page, site }) => {
  const results = culprit.region("Results");
  const status = results.getByRole("heading", { level: 2 });
  const prompt = page.getByRole("textbox", { name: "Prompt" });
  const notes = culprit.editor.locator(".cm-note");
  await culprit.open(PROGRAM);
  expect(site.requested.join()).not.toContain("runner");

  const mend = site.override(/runner/, (response) => response.writeHead(503).end());
  await culprit.button("Run").click();
  await expect(results.getByRole("alert")).toContainText("could not be loaded");
  mend();

  await culprit.editor.press("ControlOrMeta+Enter");
  await expect(page.getByLabel("Standard input")).toBeFocused();
  await page.keyboard.type("40\n2\n");
  await expect(results.locator(".output")).toHaveText("Numbers? 40\n2\n<b>42</b>\n");
  await expect(notes).toHaveText([": int -> int", "= 2432902008176640000", 'raises Failure "hd"', "not run"]);
  await expect(culprit.editor).toBeFocused();

  await test.step("an edit drops the values, and the prompt runs the program as it then stands", async () => {
    await culprit.paste(PROGRAM.split("\n", 1).join());
    await expect(notes).toHaveCount(0);
    await prompt.fill("let three = 3");
    await prompt.press("Enter");
    await expect(results).toContainText("val three : int = 3");
    await page.getByLabel("Trace").selectOption("fact");
    await expect(results).toContainText("Nothing has called fact yet");
    await prompt.fill("fact three");
    await prompt.press("Enter");
    const calls = page.getByRole("figure", { name: "Calls of fact" }).locator("code");
    await expect(calls).toHaveText(["fact 3 = 6", "fact 2 = 2", "fact 1 = 1", "fact 0 = 1"]);
  });

  await test.step("an error at the prompt is diagnosed", async () => {
    await prompt.press("ArrowUp");
    await page.keyboard.type("e\n");
    await culprit.button("Show the fix").click();
    await expectAccessible(page, "results");
    await culprit.button("Put it at the prompt").click();
    await culprit.expectText("fact three", prompt);
    await prompt.fill("fact 2.0");
    await prompt.press("Enter");
    await expect(results.getByRole("list", { name: "Suspects" })).toContainText("2.0");
  });

  await test.step("Stop ends a loop and keeps the definitions, and endless output ends by itself", async () => {
    await prompt.fill('print_endline "in"; while true do () done');
    await prompt.press("Enter");
    await expect(results.locator(".output")).toHaveText("in");
    await culprit.button("Stop").click();
    await expect(status).toHaveText("Stopped");
    await prompt.fill("while true do print_endline (String.make 100 'x') done; three");
    await prompt.press("Enter");
    await expect(results).toContainText("Stopped at the limit of 1 MB of output.");
    await expect(culprit.button("Save all the output")).toBeVisible();
  });

  await test.step("Stop also ends a compilation that never would", async () => {
    const doublings = Array.from({ length: 7 }, (_, n) => `let f${n + 1} x = f${n} (f${n} x) in`);
    await prompt.fill(`let f0 x = (x, x) in ${doublings.join(" ")} f7`);
    await prompt.press("Enter");
    await culprit.button("Stop").click();
    await expect(status).toHaveText("Stopped");
    await culprit.button("Run").click();
    await expect(status).toHaveText("Finished");
  });
});

test("examples follow the typing, travel in drafts and links, and judge practice", async ({
  culprit,
  page,
}) => {
  const examples = page.getByRole("textbox", { name: "Examples" });
  const notes = examples.locator(".cm-note");
  const lines = "sum [] = 0\nsum [1; 2] = 3";
  await culprit.open(SUM.replace("n + sum", "n * sum"));
  await culprit.button("Examples").click();
  await culprit.paste(lines, examples);
  await expect(notes).toHaveText(["✓", "✗ got 0"]);
  await expectAccessible(page, "examples");
  await culprit.paste(SUM);
  await expect(notes).toHaveText(["✓", "✓"]);

  await page.reload();
  await expect(culprit.region("Program")).toContainText("2 of 2 pass");
  await culprit.button("Share").click();
  const link = await culprit.linkShown();
  await culprit.button("Close").click();
  await culprit.paste("true", examples);
  await page.goto(link);
  await expect(examples).toContainText("sum [1; 2] = 3");

  const task = culprit.region("Task");
  await culprit.visit({
    view: "practice",
    deck: { title: "", programs: [{ title: "", source: BROKEN_SUM, examples: lines }] },
  });
  await culprit.editor.getByText("match").click();
  await culprit.button("Check my guess").click();
  await culprit.button("Now repair it").click();
  await culprit.paste(SUM.replace("-> 0", "-> 1"));
  await expect(task).toContainText("It fails sum [] = 0: got 1");
  await culprit.paste(SUM.replace("-> 0", "-> sum []"));
  await expect(task).toContainText("It does not come to an end on sum [] = 0.");
  await culprit.paste(SUM);
  await expect(task).toContainText("Repaired: it type-checks, and passes the examples.");
});
