// The shape of study/results.json, which `npm run study` writes. The page and docs/study.md are drawn from it.

export const FIGURES = ["iou", "top1", "top2", "top3"] as const;
export type Figure = (typeof FIGURES)[number];

/** A percentage, with its 95% bootstrap interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
}

export type TestName =
  "sp14" | "sp14-held-out" | "fa15" | "fa15-held-out" | "fa15-unseen" | "fa15-homework-3" | "everyday";

export interface Outcome extends Record<Figure, Estimate> {
  programs: number;
  /** The IoU at each of the study's `thresholds`. */
  sweep?: number[];
}

/** How well a probe recovers the syntax tree, each in percent. */
export interface ProbeScore {
  uuas: number;
  spearman: number;
}

/** What training leaves besides answers. With several seeds, each number is their mean. */
export interface Training {
  parameters?: number;
  cpuSeconds?: number;
  /** The mean cross-entropy of a token's blame, in equal stretches of the run. */
  losses?: number[];
  /** That of a masked token. */
  pretrainingLosses?: number[];
  /** The embeddings first, then each layer. */
  probe?: ProbeScore[];
}

export interface Run extends Training {
  label: string;
  /** Why there are no figures. */
  notRun?: string;
  /** How many seeds it is the mean of, if not the study's number. */
  seeds?: number;
  /** The version of the compiler that read the programs. */
  ocaml?: string;
  /** The hash of the frozen network, for the runs that use it. */
  model?: string;
  tests: Partial<Record<TestName, Outcome>>;
}

/** One pair of training and test programs, with the run of each model compared. */
export interface SetUp {
  label: string;
  test: TestName;
  runs: string[];
}

/** The names of the runs that each of the paper's questions compares. */
export interface Experiments {
  methods: string[];
  sizeAndTransfer: string[];
  generalisation: SetUp[];
  probe: string[];
}

export interface Results {
  format: 1;
  /** How many examples each network is shown in training. */
  examples: number;
  seeds: number;
  thresholds: number[];
  experiments: Experiments;
  runs: Record<string, Run>;
  /** Not ours: Table 2 of "Novice Type Error Diagnosis with Natural Language Models", by model, for the first four set-ups. */
  paper: Record<string, number[]>;
}

/** Those of the named runs that have been made, or tried. */
export const runsNamed = ({ runs }: Results, names: readonly string[]): (Run & { name: string })[] =>
  names.flatMap((name) => (runs[name] ? { ...runs[name], name } : []));
