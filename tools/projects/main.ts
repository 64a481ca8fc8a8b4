import { Command } from "commander";
import { courseProjects } from "./courses.ts";
import { costOfEdits } from "./edits.ts";

const program = new Command("npm run projects --").description("Measures the checking of projects.");

program
  .command("courses")
  .description(
    "look for false alarms in the projects of corpus/projects.json, and plant an error in each file",
  )
  .option(
    "--clones <folder>",
    "holds the corpus's repositories as AUTHOR/NAME; any that is missing is fetched",
    "work/clones",
  )
  .action(async ({ clones }) => console.log(await courseProjects(clones)));

program
  .command("edits")
  .description("time the same edits in a file of a 20-file project, and in that file alone")
  .action(async () => console.log(await costOfEdits()));

await program.parseAsync();
