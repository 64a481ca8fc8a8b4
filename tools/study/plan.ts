import type { Experiments, TestName } from "../../study/results.ts";
import type { Origin } from "../corpus/source-file.ts";
import { RELEASE } from "./frozen.ts";
import type { TrainingName } from "./sets.ts";
import type { ViewName } from "./views.ts";

/** A run whose answers are read, not learned. */
export interface GivenRun {
  kind: "compiler" | "sherrloc" | "mycroft" | "release";
  label: string;
  tests: TestName[];
}

/** A run that a module of training/study/ makes. */
export interface PythonRun {
  kind: "classifier" | "network";
  label: string;
  tests: TestName[];
  view: ViewName;
  flags: string[];
  /** Without it, the network stays as it starts. */
  training?: TrainingName;
  /** The part of the corpus to guess masked tokens in first. */
  pretraining?: Origin;
  isProbed?: boolean;
  /** The least number of seeds that its figures are the mean of. */
  seeds?: number;
  /** Its share of the budget of examples. */
  share?: number;
  /** It is the frozen network, not a new one. */
  isFrozen?: boolean;
}

export type PlannedRun = GivenRun | PythonRun;

const AFTER_SP14: TestName[] = ["fa15", "fa15-unseen", "fa15-homework-3", "everyday"];

const classifier = (name: string, label: string): [string, PythonRun] => [
  `nate-${name}`,
  {
    kind: "classifier",
    label: `Nate reimplemented: ${label}`,
    tests: AFTER_SP14,
    view: "nate",
    flags: ["--classifier", name],
    training: "sp14",
  },
];

const onText = (label: string, flags: string[] = [], rest: Partial<PythonRun> = {}): PythonRun => ({
  kind: "network",
  label,
  tests: AFTER_SP14,
  view: "text",
  flags,
  training: "sp14",
  isProbed: true,
  ...rest,
});

const WITH_EVIDENCE = { view: "evidence", isProbed: false } as const;
const UNTRAINED = { training: undefined, tests: [] };

/** The three models that meet every set-up. */
const COMPARED: Record<string, PythonRun> = {
  lstm: onText("Bi-LSTM", ["--lstm"]),
  text: onText("BERT-Small, text only"),
  evidence: onText("BERT-Small with evidence", [], WITH_EVIDENCE),
};

const MAIN_SEEDS = 3;

const compared = (suffix: string, training: TrainingName, tests: TestName[]): [string, PythonRun][] =>
  Object.entries(COMPARED).map(([name, run]) => [
    name + suffix,
    {
      ...run,
      training,
      tests,
      isProbed: false,
      ...(training === "sp14" && { seeds: MAIN_SEEDS, flags: [...run.flags, "--bfloat16"] }),
    },
  ]);

/** Every run by name, in the order in which they are made. Each of `checkpoints` adds one. */
export const runsPlanned = (checkpoints: readonly string[]): Map<string, PlannedRun> =>
  new Map<string, PlannedRun>([
    ["frozen", { kind: "release", label: `The frozen network, ranked as in ${RELEASE}`, tests: AFTER_SP14 }],
    ["frozen-text", onText("The frozen network, text only", [], { training: undefined, isFrozen: true })],
    ["compiler", { kind: "compiler", label: "The compiler", tests: AFTER_SP14 }],
    ["sherrloc", { kind: "sherrloc", label: "SHErrLoc", tests: ["fa15", "fa15-unseen"] }],
    ["mycroft", { kind: "mycroft", label: "Mycroft", tests: ["fa15", "fa15-unseen"] }],
    classifier("logistic", "logistic"),
    classifier("tree", "tree"),
    classifier("forest", "forest"),
    classifier("mlp-10", "MLP-10"),
    classifier("mlp-500", "MLP-500"),
    ...compared("", "sp14", [...AFTER_SP14, "sp14-held-out"]),
    [
      "english-base",
      onText(
        "BERT-Base from English weights",
        ["--checkpoint", "google-bert/bert-base-uncased", "--bfloat16"],
        {
          isProbed: false,
          share: 0.3,
        },
      ),
    ],
    ["probed-lstm", onText("Bi-LSTM", ["--lstm"])],
    ["probed-text", onText("BERT-Small, text only")],
    ["places", onText("Each token's place alone", ["--places"], UNTRAINED)],
    ["untrained-lstm", onText("Untrained Bi-LSTM", ["--lstm"], UNTRAINED)],
    ["untrained-text", onText("Untrained BERT-Small", [], UNTRAINED)],
    ["larger", onText("Larger BERT (6 × 320)", ["--shape", "6", "320", "5"])],
    ["smaller", onText("Smaller BERT (2 × 128)", ["--shape", "2", "128", "4"])],
    [
      "english",
      onText("BERT-Small from English weights", ["--checkpoint", "google/bert_uncased_L-4_H-256_A-4"]),
    ],
    [
      "english-minilm",
      // Two of its layers have about as many weights as BERT-Small's four.
      onText("MiniLM's first 2 layers, from English weights", [
        "--checkpoint",
        "sentence-transformers/all-MiniLM-L6-v2",
        "--layers",
        "2",
      ]),
    ],
    ["students", onText("BERT-Small pre-trained on students' OCaml", [], { pretraining: "sp14" })],
    ["general", onText("BERT-Small pre-trained on general OCaml", [], { pretraining: "repository" })],
    ["mistakes-text", onText("BERT-Small with generated mistakes", [], { training: "sp14-and-generated" })],
    [
      "mistakes-evidence",
      onText("BERT-Small with evidence and generated mistakes", [], {
        ...WITH_EVIDENCE,
        training: "sp14-and-generated",
      }),
    ],
    ...compared("-fa15", "fa15", ["fa15-held-out", "sp14"]),
    ...compared("-homework", "sp14-homework-1-2", ["fa15-homework-3"]),
    ...checkpoints.map((name): [string, PythonRun] => [name, onText(name, ["--checkpoint", name])]),
  ]);

export function experimentsOf(checkpoints: readonly string[]): Experiments {
  const runs = (suffix: string): string[] => Object.keys(COMPARED).map((name) => name + suffix);
  const nate = ["logistic", "tree", "forest", "mlp-10", "mlp-500"].map((name) => `nate-${name}`);
  const texts = [
    "smaller",
    "text",
    "larger",
    "english",
    "english-minilm",
    "english-base",
    "students",
    "general",
    ...checkpoints,
  ];
  return {
    methods: ["compiler", "sherrloc", "mycroft", ...nate, "lstm", "text", "frozen"],
    sizeAndTransfer: [...texts, "mistakes-text", "evidence", "mistakes-evidence"],
    generalisation: [
      { label: "SP14/SP14", test: "sp14-held-out", runs: runs("") },
      { label: "FA15/FA15", test: "fa15-held-out", runs: runs("-fa15") },
      { label: "SP14/FA15", test: "fa15", runs: runs("") },
      { label: "FA15/SP14", test: "sp14", runs: runs("-fa15") },
      { label: "SP14/FA15 homework 3", test: "fa15-homework-3", runs: runs("") },
      { label: "SP14 homework 1–2/FA15 homework 3", test: "fa15-homework-3", runs: runs("-homework") },
    ],
    probe: [
      ...["places", "untrained-lstm", "probed-lstm", "untrained-text", "probed-text"],
      ...[...texts, "mistakes-text", "frozen-text"],
    ],
  };
}
