import { type ReactNode, useDeferredValue } from "react";
import { CartesianGrid, Legend, Line, LineChart, ReferenceLine, XAxis, YAxis } from "recharts";
import { RESULTS } from "../../../study/committed.ts";
import { useSettings } from "../state/settings.ts";
import { DataTable } from "./DataTable.tsx";
import { runsShown, type ShownTest, TEST_NAMES, whole } from "./wording.ts";

const STROKES: Record<string, { stroke: string; strokeWidth?: number; strokeDasharray?: string }> = {
  frozen: { stroke: "var(--model)", strokeWidth: 3 },
  "nate-mlp-500": { stroke: "var(--needs)", strokeDasharray: "7 4" },
  text: { stroke: "var(--faint)", strokeDasharray: "2 3" },
};

const share = (threshold: number): string => whole(100 * threshold);

/** Apart from the chart, so that dragging the slider redraws this line alone. */
function SliderMark(): ReactNode {
  const threshold = useDeferredValue(useSettings((settings) => settings.threshold));
  return (
    <ReferenceLine
      className="slider-mark"
      x={threshold}
      stroke="var(--ink)"
      label={{ value: `Slider: ${share(threshold)}`, position: "top" }}
    />
  );
}

export function ThresholdCurve({ test }: { test: ShownTest }): ReactNode {
  const runs = runsShown(Object.keys(STROKES));
  const points = RESULTS.thresholds.map((threshold, step) => ({
    threshold,
    ious: runs.map(({ tests }) => tests[test]?.sweep?.[step]),
  }));
  return (
    <section className="card padded stack" aria-label="What the threshold does">
      <h2>What the threshold does</h2>
      <p className="aside">
        IoU at each threshold. A low one shades innocent code, and a high one misses parts of the mistake.
      </p>
      <div className="chart" aria-hidden>
        <LineChart
          responsive
          data={points}
          width="100%"
          height={270}
          margin={{ top: 20, right: 36 }}
          accessibilityLayer={false}
        >
          <CartesianGrid vertical={false} />
          <XAxis dataKey="threshold" type="number" domain={[0, 1]} tickFormatter={share} tickLine={false} />
          <YAxis domain={[0, 100]} width={44} tickLine={false} axisLine={false} />
          {runs.map(({ name, label }, index) => (
            <Line
              key={name}
              name={label}
              dataKey={`ious.${index}`}
              strokeWidth={2}
              {...STROKES[name]}
              dot={false}
              legendType="plainline"
              isAnimationActive={false}
            />
          ))}
          <SliderMark />
          <Legend itemSorter={null} iconSize={22} />
        </LineChart>
      </div>
      <DataTable
        caption={`IoU by threshold: ${TEST_NAMES[test]}`}
        head={["Threshold", ...runs.map(({ label }) => label)]}
        rows={points.map(({ threshold, ious }) => [
          share(threshold),
          ...ious.map((iou) => iou?.toFixed(1) ?? "not run"),
        ])}
      />
    </section>
  );
}
