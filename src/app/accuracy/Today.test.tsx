import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import type { ProductFigures } from "../../../study/product.ts";
import { Today } from "./Today.tsx";

const BLAME: ProductFigures = {
  programs: 10,
  compilerTop1: 20,
  top1: 30,
  top3: 0,
  iou: 0,
  calibrationError: 0,
};
const REPAIRS = { programs: 8, helped: 40, sure: 50, trust: 60 };

const textOf = (figures: Record<string, ProductFigures>): string =>
  renderToStaticMarkup(<Today figures={figures} />)
    .replace(/<[^>]*>/g, " ")
    .replace(/ +/g, " ");

it("leads with whole homework files and their first fix, in whatever order they were measured", () => {
  const text = textOf({ everyday: { ...BLAME, top1: 99 }, seminal: { ...BLAME, repairs: REPAIRS } });
  expect(text).toMatch(/On 10 homework files .* is right 30% of the time, .* 20% .* meant 40% of the time/);
  expect(text).toContain("Compiler 20% First suspect 30% First fix 40% Sure 50% Right if sure 60%");
  expect(text).toMatch(/on the 8 whose repair is known\. Everyday programs Compiler 20% First suspect 99%/);
});

it("shows only what was measured", () => {
  const text = textOf({ fa15: BLAME });
  expect(text).toContain("On 10 programs by students at UC San Diego");
  expect(text).not.toMatch(/Washington|First fix \d|meant \d/);
  expect(textOf({ reports: { ...BLAME, repairs: { ...REPAIRS, sure: 0 } } })).not.toMatch(/if sure \d/);
  expect(textOf({})).toBe("");
});
