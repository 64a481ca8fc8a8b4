import { functionsIn, type ModuleRecord } from "./records.ts";
import type { SourceFile } from "./source-file.ts";

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Commonest first, and alphabetical among equals. */
export function tally(items: readonly string[]): [item: string, count: number][] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
}

/** The paper's Table I. */
export interface Duplication {
  files: number;
  duplicateFiles: number;
  clusters: number;
  meanClusterSize: number;
  medianClusterSize: number;
  /** The share of files that are removed. */
  ratio: number;
}

export function duplication(files: number, clusterSizes: readonly number[]): Duplication {
  const [duplicateFiles, clusters] = [sum(clusterSizes), clusterSizes.length];
  return {
    files,
    duplicateFiles,
    clusters,
    meanClusterSize: duplicateFiles / clusters || 0,
    medianClusterSize: median(clusterSizes),
    ratio: (duplicateFiles - clusters) / files || 0,
  };
}

export type Extracted = Pick<SourceFile, "project" | "linesOfCode"> & { module: ModuleRecord };

/** The known types of parameters, results and variables. */
export function typesIn(module: ModuleRecord): string[] {
  const functions = functionsIn(module);
  return [
    ...functions.flatMap(({ params, ret_type }) => [...Object.values(params), ret_type]),
    ...[module, ...module.classes, ...functions].flatMap(({ variables }) => Object.values(variables)),
  ].filter(Boolean);
}

/** One column of the paper's Table II. */
export interface Characteristics {
  repositories: number;
  linesOfCode: number;
  files: number;
  typedFiles: number;
  functions: number;
  commentedFunctions: number;
  typedFunctions: number;
  parameters: number;
  commentedParameters: number;
  typedParameters: number;
  types: number;
  uniqueTypes: number;
}

const hasTypedFunction = (module: ModuleRecord): boolean =>
  functionsIn(module).some(({ params, ret_type }) => ret_type || Object.values(params).some(Boolean));

export function characteristics(files: readonly Extracted[]): Characteristics {
  const modules = files.map(({ module }) => module);
  const functions = modules.flatMap(functionsIn);
  const parameterTypes = functions.flatMap(({ params }) => Object.values(params));
  const types = modules.flatMap(typesIn);
  return {
    repositories: new Set(files.map(({ project }) => project)).size,
    linesOfCode: sum(files.map(({ linesOfCode }) => linesOfCode)),
    files: files.length,
    typedFiles: modules.filter(hasTypedFunction).length,
    functions: functions.length,
    commentedFunctions: functions.filter(({ docstring }) => Object.values(docstring).some(Boolean)).length,
    typedFunctions: functions.filter(({ ret_type }) => ret_type).length,
    parameters: parameterTypes.length,
    commentedParameters: functions.flatMap(({ params_descr }) => Object.values(params_descr)).filter(Boolean)
      .length,
    typedParameters: parameterTypes.filter(Boolean).length,
    types: types.length,
    uniqueTypes: new Set(types).size,
  };
}
