import { readFileSync } from "node:fs";
import { Command } from "commander";
import { stringify } from "csv-stringify/sync";
import { wholeNumber } from "../../src/cli/whole-number.ts";
import { answersTo } from "../eval/answers.ts";
import { writeWhole } from "../shared/json-lines.ts";
import { draw } from "./draw.ts";
import { entryFor, orderFor, wordsOn } from "./sheet.ts";
import { readVerdicts, tally, VERDICTS_FILE, verdictsFrom } from "./verdicts.ts";

const DATA = "the folder with seminal.jsonl, reports.jsonl and sp14-slips.jsonl";

const program = new Command("npm run review --").description(
  "Has explanations judged, and counts the verdicts.",
);

program
  .command("sheet")
  .description("print a hundred errors, each with its meant repair and every version's words, shuffled")
  .argument("<data>", DATA)
  .argument("<round>", "which hundred", wholeNumber(1, 100))
  .argument("<versions...>", "each as NAME=COMMAND, the path of a built culprit.js")
  .action(async (data: string, round: number, versions: string[]) => {
    const drawn = draw(data, round);
    const words = new Map<string, string[]>();
    for (const [name = "", command] of versions.map((version) => version.split("="))) {
      const answers = await answersTo(
        drawn.map(({ source }) => source),
        { fixes: true, command },
      );
      words.set(
        name,
        answers.flatMap((answer, index) => (drawn[index] ? wordsOn(drawn[index], answer) : [])),
      );
    }
    for (const [index, each] of drawn.entries()) {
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
