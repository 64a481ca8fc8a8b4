import { markdownTable } from "markdown-table";
import { type Estimate, type Results, type Run, runsNamed } from "../../study/results.ts";

/** The page that has the tables. */
export const PAGE = "docs/study.md";

const NONE = "–";
const PAPER_SET_UPS = 4;

const plain = (value: number | undefined): string => value?.toFixed(1) ?? NONE;
const withInterval = (estimate: Estimate | undefined): string =>
  estimate ? `${plain(estimate.mean)} (${plain(estimate.low)}–${plain(estimate.high)})` : NONE;

const ACCURACY_HEAD = ["FA15 IoU", "top-1", "top-2", "top-3", "Unseen IoU", "Everyday IoU", "top-1", "top-3"];

const accuracyOf = ({ notRun, tests: { fa15, everyday, "fa15-unseen": unseen } }: Run): string[] => [
  notRun ? "not run" : withInterval(fa15?.iou),
  ...[fa15?.top1, fa15?.top2, fa15?.top3, unseen?.iou, everyday?.iou].map((each) => plain(each?.mean)),
  withInterval(everyday?.top1),
  plain(everyday?.top3.mean),
];

const TABLES: Record<string, (results: Results) => string[][]> = {
  methods: (results) => [
    ["Method", ...ACCURACY_HEAD],
    ...runsNamed(results, results.experiments.methods).map((run) => [run.label, ...accuracyOf(run)]),
  ],
  "size and transfer": (results) => [
    ["Model", ...ACCURACY_HEAD, "Last loss"],
    ...runsNamed(results, results.experiments.sizeAndTransfer).map((run) => [
      run.label,
      ...accuracyOf(run),
      run.losses?.at(-1)?.toFixed(3) ?? NONE,
    ]),
  ],
  generalisation: ({ experiments: { generalisation: setUps }, runs, paper }) => [
    ["Trained on/tested on", ...setUps.map(({ label }) => label)],
    ...(setUps[0]?.runs ?? []).map((name, model) => [
      `Ours: ${runs[name]?.label ?? name}`,
      ...setUps.map((setUp) => withInterval(runs[setUp.runs[model] ?? ""]?.tests[setUp.test]?.iou)),
    ]),
    ...Object.entries(paper).map(([label, figures]) => [
      `Paper: ${label}`,
      ...setUps.map((_, index) => (index < PAPER_SET_UPS ? (figures[index]?.toFixed(2) ?? NONE) : NONE)),
    ]),
  ],
  probe: (results) => [
    ["Model", "UUAS by layer", "Spearman by layer", "FA15 IoU"],
    ...runsNamed(results, results.experiments.probe).flatMap(({ label, probe, tests }) => {
      const byLayer = (figure: "uuas" | "spearman"): string =>
        (probe ?? []).map((layer) => layer[figure].toFixed(0)).join(" · ");
      return probe ? [[label, byLayer("uuas"), byLayer("spearman"), plain(tests.fa15?.iou.mean)]] : [];
    }),
  ],
};

function conditionsOf({ examples, seeds, runs }: Results): string {
  const seconds = Object.values(runs).reduce(
    (total, run) => total + (run.seeds ?? seeds) * (run.cpuSeconds ?? 0),
    0,
  );
  const versions = new Set(Object.values(runs).flatMap(({ ocaml }) => ocaml ?? []));
  return (
    `The figures were measured with OCaml ${[...versions].join(" and ")}. ` +
    `Each network was shown ${examples.toLocaleString("en-US")} examples, with ${seeds} seed${seeds > 1 ? "s" : ""}, except as said below. ` +
    `Training, answering and probing took ${Math.round(seconds / 60)} minutes of CPU in all.`
  );
}

function section(name: string, results: Results): string {
  if (name === "conditions") return conditionsOf(results);
  const rows = TABLES[name]?.(results);
  if (!rows) throw new Error(`The study has no table named "${name}".`);
  return markdownTable(rows, { align: (rows[0] ?? []).map((_, column) => (column === 0 ? "l" : "r")) });
}

/** The docs page, with what stands between each `<!-- results: NAME -->` and `<!-- end -->` drawn afresh. */
export const withTables = (page: string, results: Results): string =>
  page.replace(
    /(<!-- results: (.+?) -->).*?(<!-- end -->)/gs,
    (_, opening: string, name: string, closing: string) =>
      `${opening}\n\n${section(name, results)}\n\n${closing}`,
  );
