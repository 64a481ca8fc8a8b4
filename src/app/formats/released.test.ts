import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readDeckFile } from "./deck-file.ts";
import { decodeLink } from "./link.ts";
import links from "./released/0.1.0/links.json";

const mean = {
  title: "week2.ml",
  source: "(* Moyenne, déjà 😀 *)\nlet mean a b = (a +. b) / 2.0\n",
  expected: "val mean : float -> float -> float\n",
};
const deck = {
  title: "Week 2",
  programs: [
    { ...mean, note: "Floats are divided with `/.`." },
    { title: "Greeting", source: 'let greet name = "Hello, " + name', cause: { from: 27, to: 28 } },
  ],
};

describe("what 0.1.0 wrote", () => {
  it.each([
    ["playground", { program: mean }, true],
    ["compact", { program: mean }, false],
    ["lecture", { deck }, true],
    ["practice", { deck }, false],
  ] as const)("opens as a link to the %s view", async (view, held, fixes) => {
    const settings = { threshold: 0.35, textOnly: true, fixes };
    expect(await decodeLink(links[view])).toEqual({ content: { view, ...held, settings } });
  });

  it("opens as a deck file", () => {
    const file = readFileSync(new URL("released/0.1.0/week-2.culprit.json", import.meta.url), "utf8");
    expect(readDeckFile(file)).toEqual({ content: deck });
  });
});
