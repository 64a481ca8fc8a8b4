import { type FunctionRecord, summaryOf } from "../records.ts";
import { STYLES } from "./docstring-styles.ts";
import { trimmed } from "./strings.ts";

/** Reads a docstring in whichever convention finds the most in it. */
export function documentationIn(
  docstring: string,
  parameters: readonly string[],
): Pick<FunctionRecord, "params_descr" | "docstring"> {
  const text = trimmed(trimmed(docstring));
  const [best] = STYLES.flatMap((style) => style(text) ?? []).sort(
    (a, b) => b.entries.length - a.entries.length,
  );
  const { prose, entries } = best ?? { prose: text, entries: [] };
  const { func, long_descr } = summaryOf(prose);
  const descriptionOf = (parameter: string): string | null => {
    const entry = entries.findLast(({ about, name }) => about === "parameter" && name === parameter);
    return entry ? entry.description : "";
  };
  return {
    params_descr: Object.fromEntries(parameters.map((parameter) => [parameter, descriptionOf(parameter)])),
    docstring: {
      func,
      ret: entries.find(({ about }) => about === "result")?.description ?? null,
      long_descr,
    },
  };
}
