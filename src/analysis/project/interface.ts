import { statusOf } from "../../compiler/status.ts";
import type { Libraries } from "../../project/libraries.ts";
import type { Project } from "../../project/project.ts";
import { quote } from "../../syntax/place.ts";
import { contains, spanOf, textOf } from "../../syntax/span.ts";
import type { DiagnosedError, Diagnosis } from "../diagnosis.ts";
import { assemble } from "../report.ts";
import { cycleIn, unknownLibraries } from "./findings.ts";
import { withErrors } from "./with-errors.ts";

/** An `.mli` file gets the compiler's verdict, up to its first error. A mismatch belongs to the `.ml` file. */
export function diagnoseInterface(project: Project, libraries?: Libraries): Diagnosis {
  const { graph, checker } = project;
  const { compiler } = checker;
  const { text } = graph.sourceAt(graph.path);
  const tokens = compiler.tokens(text);
  const parsed = compiler.interface(text);
  const items = parsed.error ? [] : parsed.items;
  const { error } = project.interfaceAt(graph.path);
  const { scope, excuses } = project.settingAt(graph.path);
  const excuse = error && excuses?.({ error, tokens, scope, compiler });
  const unknown = unknownLibraries(graph, tokens, error && excuse === "foreign" ? [error] : [], libraries);
  const definitions = items.map((item) => ({
    ...spanOf(item),
    names: item.defines.flatMap(({ sort, name }) => (sort === "value" ? [name] : [])),
  }));
  const own: DiagnosedError[] = [];
  if (error && !excuse) {
    const definition = definitions.find((each) => contains(each, error));
    const hints = {
      "syntax-error":
        "An interface only describes: it has lines such as `val area : float -> float`, types and exceptions, and no `let`.",
      "scope-error": `An interface does not see its own \`.ml\` file, so ${quote(textOf(text, error))} must be declared above, or come from another module.`,
      "type-error": undefined,
    };
    own.push({
      status: statusOf(error),
      definition: spanOf(definition ?? error),
      name: definition?.names[0],
      compiler: { ...error.reported(), message: error.message() },
      hint: hints[statusOf(error)],
      suspects: graph.isGiven(graph.path) ? [] : [{ ...spanOf(error), p: 1 }],
      fixes: [],
    });
  }
  const plain = assemble([], {
    definitions,
    warnings: unknown.warnings,
    unwritten: [],
    expectationProblems: [],
  });
  return withErrors(plain, [...cycleIn(graph, tokens, []), ...unknown.errors, ...own], []);
}
