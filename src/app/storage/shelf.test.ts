import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import * as z from "zod/mini";
import { draftSchema } from "../formats/draft.ts";
import released from "../formats/released/0.1.0/storage.json";
import later from "../formats/released/version-2/storage.json";
import { Shelf } from "./shelf.ts";

let isFull = false;

beforeEach(() => {
  isFull = false;
  const entries: Record<string, string> = Object.create({
    getItem: (key: string) => entries[key] ?? null,
    removeItem: (key: string) => delete entries[key],
    setItem(key: string, value: string) {
      if (isFull) throw new DOMException("Full", "QuotaExceededError");
      entries[key] = value;
    },
  });
  vi.stubGlobal("localStorage", entries);
});

afterEach(() => vi.unstubAllGlobals());

const tab = (): Shelf<string> =>
  new Shelf("draft", z.string(), (text) => (text.includes("project") ? 3 : text.includes("example") ? 2 : 1));
const stored = (): string[] =>
  tab()
    .list()
    .map(({ content }) => content)
    .sort();

describe("an item that gains examples", () => {
  /** What 0.1.0 does at a key press, if it cannot read what is stored under its open draft's id. */
  const writeAsVersion1 = (id, content) =>
    localStorage.setItem(`culprit:draft:${id}`, JSON.stringify({ version: 1, savedAt: 1, content }));

  it("starts from what 0.1.0 stored", () => {
    Object.assign(localStorage, released);
    const drafts = new Shelf("draft", draftSchema, () => 1).list();
    expect(drafts.map(({ content }) => [content.title, content.examples])).toEqual([
      ["Greeting", ""],
      ["week2.ml", ""],
    ]);
  });

  it("stays one item, which other tabs find and change by its old id", () => {
    const first = tab().put("plain");
    const moved = tab().put("an example", first);
    expect(tab().get(first.id)).toEqual({ ...moved, content: "an example" });
    tab().put("plain again", { ...moved, id: first.id });
    expect(stored()).toEqual(["plain again"]);
  });

  it("is out of reach of a tab of version 1 that has it open, whose own edits are kept too", () => {
    const first = tab().put("plain");
    tab().put("an example", first);
    writeAsVersion1(first.id, "older tab's");
    expect(stored()).toEqual(["an example", "older tab's"]);
    tab().put("another example", tab().get(first.id));
    expect(stored()).toEqual(["an example", "another example"]);
  });

  it("keeps its earlier state while storage is full", () => {
    const shelf = tab();
    const first = shelf.put("plain");
    isFull = true;
    const refused = shelf.put("an example", first);
    expect(stored()).toEqual(["plain"]);
    isFull = false;
    shelf.retry();
    shelf.put("an example, edited", refused);
    expect(stored()).toEqual(["an example, edited"]);
  });
});

describe("an item that becomes a project", () => {
  it("starts from what version 2 stored", () => {
    Object.assign(localStorage, later);
    expect(new Shelf("draft", draftSchema, () => 1).list()).toMatchObject([
      { content: { examples: "double 2 = 4\n" } },
    ]);
  });

  it.each(["plain", "an example"])(
    "moves on from %s, out of reach of older tabs, and is found by its old id",
    (text) => {
      const first = tab().put(text);
      const moved = tab().put("a project", first);
      expect(Object.keys(localStorage)).toEqual([`culprit:draft:${first.id.replace(".2", "")}.3`]);
      expect(JSON.parse(Object.values(localStorage)[0]).version).toBe(3);
      expect(tab().get(first.id)).toEqual({ ...moved, content: "a project" });
    },
  );
});

describe("a shelf", () => {
  it("keeps both versions when two tabs write before hearing of each other", () => {
    const [one, other] = [tab(), tab()];
    const receipt = one.put("shared");
    other.put("other's", receipt);
    one.put("one's", receipt);
    expect(stored()).toEqual(["one's", "other's"]);
  });

  it("brings a removed item back as it was, beside what a tab has saved in its place", () => {
    const shelf = tab();
    const receipt = shelf.put("first");
    shelf.remove(receipt.id)();
    expect(shelf.list()).toEqual([{ ...receipt, content: "first" }]);
    const restore = shelf.remove(receipt.id);
    tab().put("second", receipt);
    restore();
    expect(stored()).toEqual(["first", "second"]);
  });

  it("holds what storage refused, and saves it once there is room", () => {
    const shelf = tab();
    const first = shelf.put("old");
    isFull = true;
    const { id } = shelf.put("newest", shelf.put("new", first));
    expect([shelf.isUnsaved(id), shelf.get(id)?.content, stored()]).toEqual([true, "newest", ["old"]]);
    isFull = false;
    shelf.retry();
    expect([shelf.hasUnsaved, stored()]).toEqual([false, ["newest"]]);
  });

  it("does not write what storage had refused over another tab's work", () => {
    const shelf = tab();
    const first = shelf.put("old");
    isFull = true;
    const refused = shelf.put("mine", first);
    isFull = false;
    tab().put("theirs", first);
    shelf.retry();
    shelf.put("mine, edited", refused);
    expect([shelf.hasUnsaved, stored()]).toEqual([false, ["mine, edited", "theirs"]]);
  });
});
