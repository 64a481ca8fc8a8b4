import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readDeckFile } from "./deck-file.ts";
import { draftSchema } from "./draft.ts";
import { decodeLink } from "./link.ts";
import links from "./released/0.1.0/links.json";
import laterLinks from "./released/version-2/links.json";
import laterStorage from "./released/version-2/storage.json";
import { bytesOf, savedNameOf } from "./source-file.ts";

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

describe("what was written as version 2", () => {
  const program = {
    title: "double.ml",
    source: "(* déjà *)\nlet double x = x * 2\n",
    expected: "val double : int -> int\n",
    examples: "double 2 = 4\n",
  };

  it("opens as a link and as a deck file", async () => {
    expect((await decodeLink(laterLinks.playground)).content).toMatchObject({ view: "playground", program });
    const file = readFileSync(new URL("released/version-2/week-3.culprit.json", import.meta.url), "utf8");
    expect(readDeckFile(file)).toEqual({ content: { title: "Week 3", programs: [program] } });
  });

  it("opens as a draft, which is saved as the file that it came from", () => {
    const [, entry] = Object.entries(laterStorage).find(([key]) => key.includes("draft"));
    const draft = draftSchema.parse(JSON.parse(entry).content);
    expect(draft).toMatchObject(program);
    expect([savedNameOf(draft), Buffer.from(bytesOf(draft)).toString()]).toEqual([
      "double.ml",
      "\uFEFF(* déjà *)\r\nlet double x = x * 2\r\n",
    ]);
  });
});
