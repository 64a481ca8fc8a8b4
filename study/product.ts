import figures from "./product.json" with { type: "json" };

/** What `npm run eval -- … --record NAME` found for today's Culprit on one set. Shares are in percent. */
export interface ProductFigures {
  programs: number;
  compilerTop1: number;
  top1: number;
  top3: number;
  iou: number;
  calibrationError: number;
  /** Of the programs for which the set says what was meant, if fixes were asked for. */
  repairs?: { programs: number; helped: number; sure: number; trust: number; reach?: number };
}

export const PRODUCT_FIGURES: Partial<Record<string, ProductFigures>> = figures;
