import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Command } from "commander";
import { stringify } from "csv-stringify/sync";
import * as z from "zod/mini";
import { wholeNumber } from "../../src/cli/whole-number.ts";
import { answersTo } from "../eval/answers.ts";
import { readJson, writeWhole } from "../shared/json-lines.ts";
import { draw } from "./draw.ts";
import { entryFor, orderFor, wordsOn } from "./sheet.ts";
import { readVerdicts, tally, VERDICTS_FILE, verdictsFrom } from "./verdicts.ts";

const DATA = "the folder with seminal.jsonl, reports.jsonl and sp14-slips.jsonl";

const program = new Command("npm run review --").description(
  "Has explanations judged, and counts the verdicts.",
);

program
  .command("ask")
  .description("print, as JSON, what one version says about a hundred errors")
  .argument("<data>", DATA)
  .argument("<round>", "which hundred", wholeNumber(1, 100))
  .argument("[command]", "the path of a built culprit.js; by default, this clone's")
  .action(async (data: string, round: number, command?: string) => {
    const drawn = draw(data, round);
    const answers = await answersTo(
      drawn.map(({ source }) => source),
      { fixes: true, command },
    );
    console.log(
      JSON.stringify(answers.flatMap((answer, index) => (drawn[index] ? wordsOn(drawn[index], answer) : []))),
    );
  });

program
  .command("sheet")
  .description("print those errors, each with its meant repair and every version's words, shuffled")
  .argument("<data>", DATA)
  .argument("<round>", "which hundred", wholeNumber(1, 100))
  .argument("<files...>", "what `ask` printed, each in a file named VERSION.json")
  .action((data: string, round: number, files: string[]) => {
    const words = new Map(
      files.map((file) => [basename(file, ".json"), readJson(file, z.array(z.string()))]),
    );
    for (const [index, each] of draw(data, round).entries()) {
      const paragraphs = orderFor(each, [...words.keys()]).map((name) => words.get(name)?.[index] ?? "");
      process.stdout.write(entryFor(each, index + 1, paragraphs));
    }
  });

program
  .command("record")
  .description("store a sheet's verdicts, in place of that round's earlier ones")
  .argument("<data>", DATA)
  .argument("<round>", "the sheet's", wholeNumber(1, 100))
  .argument(
    "<marks>",
    "a file of marks such as `17 nt`: n names the misunderstanding, t is only true, m misleads",
  )
  .argument("<names...>", "the sheet's versions")
  .action(async (data: string, round: number, marks: string, names: string[]) => {
    const added = verdictsFrom(readFileSync(marks, "utf8"), round, draw(data, round), names);
    const kept = readVerdicts().filter((each) => each.round !== round);
    await writeWhole(VERDICTS_FILE, [stringify([...kept, ...added], { header: true })]);
  });

program
  .command("tally")
  .description("count the stored verdicts")
  .action(() => console.log(tally(readVerdicts())));

await program.parseAsync();
