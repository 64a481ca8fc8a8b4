import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import * as z from "zod/mini";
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

const tab = (): Shelf<string> => new Shelf("draft", z.string());
const stored = (): string[] =>
  tab()
    .list()
    .map(({ content }) => content)
    .sort();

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
