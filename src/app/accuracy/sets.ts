import type { ProductFigures } from "../../../study/product.ts";

interface ProgramSet {
  title: string;
  /** Follows their number in a sentence. */
  programs: string;
  /** Who made and labelled them, and what part they had in making Culprit. */
  origin: string;
}

export type MeasuredSet = ProgramSet & { figures: ProductFigures };

/** By their names in study/product.json. The most like a stranger's homework comes first. */
const SETS: Record<string, ProgramSet> = {
  seminal: {
    title: "Whole homework files",
    programs: "homework files by students at the University of Washington",
    origin:
      "Collected for Lerner, Flower, Grossman and Chambers (2007), and model-labelled. They guided Culprit's design.",
  },
  reports: {
    title: "Mistakes that people asked about",
    programs: "type errors, each after a public question",
    origin: "Model-written and model-labelled. They guided Culprit's design.",
  },
  written: {
    title: "Mistakes put into homework",
    programs: "mistakes in model-written homework",
    origin:
      "Model-labelled. They were held out, but Culprit learned from others that were written in the same way.",
  },
  everyday: {
    title: "Everyday programs",
    programs: "short programs with one or two clear mistakes",
    origin: "Model-written and model-labelled. They guided Culprit's design, and are easier than real ones.",
  },
  fa15: {
    title: "Homework that it knows",
    programs: "programs by students at UC San Diego",
    origin:
      "From “Learning to Blame” (2017). Culprit learned from an earlier class with the same homework, and some of the same programs. The mistake is whatever the student changed next.",
  },
};

/** The sets that have been measured, in the order shown. */
export const measuredSets = (all: Partial<Record<string, ProductFigures>>): MeasuredSet[] =>
  Object.entries(SETS).flatMap(([name, set]) => {
    const figures = all[name];
    return figures ? { ...set, figures } : [];
  });
