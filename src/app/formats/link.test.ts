import { createHash } from "node:crypto";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addressOf, decodeLink, encodeLink, type Link } from "./link.ts";

const seeded = { seed: 6, numRuns: 150 };
const text = fc.string({ unit: "binary" });
const program = fc.record(
  { title: text, source: text, expected: text, examples: text, note: text },
  { requiredKeys: ["title", "source"] },
);
const deck = fc.record({ title: text, programs: fc.array(program, { minLength: 1, maxLength: 4 }) });
const settings = fc.record({
  threshold: fc.nat(100).map((n) => n / 100),
  textOnly: fc.boolean(),
  fixes: fc.boolean(),
});
const link: fc.Arbitrary<Link> = fc.oneof(
  fc.record({ view: fc.constantFrom("playground", "compact"), program, settings }),
  fc.record({ view: fc.constantFrom("lecture", "practice"), deck, settings }),
);

/** A link made as docs/formats.md says, without the page's own encoder. */
const fragmentOf = (json: string): string => `#v1.${deflateSync(json).toString("base64url")}`;

describe("a link", () => {
  it("gives back what was put in it", () =>
    fc.assert(
      fc.asyncProperty(link, async (sent) => {
        expect(await decodeLink(await encodeLink(sent))).toEqual({ content: sent });
      }),
      seeded,
    ));

  it("is of version 2 only if it has examples, which a page that knows none must refuse", async () => {
    const linkWith = (examples) =>
      encodeLink({ view: "compact", program: { title: "", source: "", examples } });
    expect(await linkWith("")).toMatch(/^#v1\./);
    expect(await linkWith("f 1 = 2")).toMatch(/^#v2\./);
  });

  it("can be made by another program", async () => {
    const { content } = await decodeLink(
      fragmentOf('{"view":"playground","program":{"source":"let x = 1"}}'),
    );
    expect(content).toEqual({ view: "playground", program: { title: "", source: "let x = 1" } });
  });

  it("opens with a sentence's punctuation after it", () =>
    fc.assert(
      fc.asyncProperty(
        link,
        fc.constantFrom(".", ").", ",", "]", "%3E", "%E2%80%9D", "!", ".Then", "=="),
        async (sent, tail) => {
          expect(await decodeLink((await encodeLink(sent)) + tail)).toEqual({ content: sent });
        },
      ),
      seeded,
    ));

  it("is not made if a browser or Culprit would refuse it", async () => {
    const linkTo = (source: string): Link => ({ view: "playground", program: { title: "", source } });
    const noise = (bytes: number): string => createHash("shake256", { outputLength: bytes }).digest("base64");
    expect(await addressOf(linkTo(noise(700_000)), "/")).toMatch(/^\/#v1\./);
    expect(await addressOf(linkTo(noise(800_000)), "/")).toBeUndefined();
    expect(await addressOf(linkTo("é".repeat(4_000_000)), "/")).toBeUndefined();
  });

  it("is reported as damaged when cut short", () =>
    fc.assert(
      fc.asyncProperty(link, fc.nat(), async (sent, cut) => {
        const whole = await encodeLink(sent);
        expect((await decodeLink(whole.slice(0, cut % whole.length))).problem).toContain("damaged");
      }),
      seeded,
    ));

  it("never gives other code when a character is changed", () =>
    fc.assert(
      fc.asyncProperty(link, fc.nat(), fc.constantFrom(..."Az9_-%. "), async (sent, place, character) => {
        const whole = [...(await encodeLink(sent))];
        const { content } = await decodeLink(whole.with(place % whole.length, character).join(""));
        expect([undefined, sent]).toContainEqual(content);
      }),
      seeded,
    ));

  it("is refused without throwing, whatever else it holds", () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof(
          text,
          text.map((t) => `#v1.${t}`),
          fc.json().map(fragmentOf),
        ),
        async (fragment) => {
          expect((await decodeLink(fragment)).problem).toBeTypeOf("string");
        },
      ),
      seeded,
    ));

  it("is refused if it is from a newer version, has no programs, or inflates without measure", async () => {
    expect((await decodeLink("#v4.abc")).problem).toContain("newer version");
    expect((await decodeLink(fragmentOf('{"view":"lecture","deck":{"programs":[]}}'))).problem).toContain(
      "its `deck` is missing or wrong",
    );
    const huge = JSON.stringify({ view: "playground", program: { source: " ".repeat(9_000_000) } });
    expect((await decodeLink(fragmentOf(huge))).problem).toContain("more than the 8 MB");
  });
});
