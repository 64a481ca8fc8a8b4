import model from "wink-eng-lite-web-model";
import winkNlp from "wink-nlp";
import type { FunctionRecord, ModuleRecord } from "./records.ts";

// The paper's last step: names and comments become English lemmas. Types and sequences stay as they are.

const nlp = winkNlp(model, ["pos"]);
const known = new Map<string, { lemma: string; isStopWord: boolean }[]>();

/** A run of capitals, or a word: `parseHTMLFile2` has three. */
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+/gu;

function lemmasIn(text: string): { lemma: string; isStopWord: boolean }[] {
  let lemmas = known.get(text);
  if (!lemmas) {
    const tokens = nlp.readDoc((text.match(WORD) ?? []).join(" ").toLowerCase()).tokens();
    const isStopWord = tokens.out(nlp.its.stopWordFlag) as unknown as boolean[];
    // wink-nlp's declarations leave `lemma` out of what `out` accepts.
    lemmas = tokens
      .out(nlp.its.lemma as never)
      .map((lemma, index) => ({ lemma: String(lemma), isStopWord: isStopWord[index] ?? false }));
    known.set(text, lemmas);
  }
  return lemmas;
}

export const lemmatiseName = (name: string): string =>
  lemmasIn(name)
    .map(({ lemma }) => lemma)
    .join(" ");

export const lemmatiseSentence = (sentence: string): string =>
  lemmasIn(sentence)
    .flatMap(({ lemma, isStopWord }) => (isStopWord ? [] : [lemma]))
    .join(" ");

const comment = (text: string | null): string | null => text && lemmatiseSentence(text);

const renamed = <T>(record: Record<string, T>, change = (value: T): T => value): Record<string, T> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [lemmatiseName(name), change(value)]));

const lemmatiseFunction = (record: FunctionRecord): FunctionRecord => ({
  ...record,
  name: lemmatiseName(record.name),
  params: renamed(record.params),
  ret_exprs: record.ret_exprs.map((expression) => lemmatiseName(expression.replace(/^return /, ""))),
  params_occur: Object.fromEntries(
    Object.entries(record.params_occur).map(([name, uses]) => [name, uses.flat().map(lemmatiseSentence)]),
  ),
  variables: renamed(record.variables),
  params_descr: renamed(record.params_descr, comment),
  docstring: {
    func: comment(record.docstring.func),
    ret: comment(record.docstring.ret),
    long_descr: comment(record.docstring.long_descr),
  },
});

export const lemmatiseModule = (module: ModuleRecord): ModuleRecord => ({
  ...module,
  variables: renamed(module.variables),
  classes: module.classes.map(({ name, variables, funcs }) => ({
    name,
    variables: renamed(variables),
    funcs: funcs.map(lemmatiseFunction),
  })),
  funcs: module.funcs.map(lemmatiseFunction),
});
