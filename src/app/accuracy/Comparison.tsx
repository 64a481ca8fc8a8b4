import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, ErrorBar, XAxis, YAxis } from "recharts";
import { RESULTS } from "../../../study/committed.ts";
import type { Figure } from "../../../study/results.ts";
import { DataTable } from "./DataTable.tsx";
import { FIGURE_NAMES, runsShown, type ShownTest, TEST_NAMES, whole } from "./wording.ts";

interface Props {
  test: ShownTest;
  figure: Figure;
}

const ROW_HEIGHT = 30;
const FILLS: Record<string, string> = { compiler: "var(--compiler)", frozen: "rgb(var(--blame-rgb))" };

export function Comparison({ test, figure }: Props): ReactNode {
  const bars = runsShown(RESULTS.experiments.methods)
    .flatMap(({ name, label, tests }) => {
      const estimate = tests[test]?.[figure];
      if (!estimate) return [];
      const whiskers = [estimate.mean - estimate.low, estimate.high - estimate.mean];
      return { ...estimate, label, whiskers, fill: FILLS[name] ?? "var(--line-strong)" };
    })
    .sort((a, b) => b.mean - a.mean);
  const categories = {
    type: "category",
    dataKey: "label",
    interval: 0,
    tickLine: false,
    axisLine: false,
  } as const;
  return (
    <>
      <div className="chart" aria-hidden>
        <BarChart
          responsive
          layout="vertical"
          data={bars}
          width="100%"
          height={ROW_HEIGHT * (bars.length + 1)}
          margin={{}}
          accessibilityLayer={false}
        >
          <CartesianGrid horizontal={false} />
          <XAxis type="number" domain={[0, 100]} tickFormatter={whole} tickLine={false} axisLine={false} />
          <YAxis {...categories} width={150} />
          <YAxis
            {...categories}
            yAxisId="values"
            orientation="right"
            width={44}
            tickFormatter={(_, index) => bars[index]?.mean.toFixed(1) ?? ""}
          />
          <Bar dataKey="mean" barSize={16} radius={[0, 3, 3, 0]} isAnimationActive={false}>
            <ErrorBar
              dataKey="whiskers"
              direction="x"
              width={3}
              stroke="var(--ink)"
              isAnimationActive={false}
            />
          </Bar>
        </BarChart>
      </div>
      <DataTable
        caption={`${FIGURE_NAMES[figure]} by method: ${TEST_NAMES[test]}`}
        head={["Method", "Percent", "95% interval"]}
        rows={bars.map(({ label, mean, low, high }) => [label, mean.toFixed(1), `${low} to ${high}`])}
      />
    </>
  );
}
