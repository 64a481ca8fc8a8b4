import { create } from "zustand";
import { type Draft, draftOf, draftSchema } from "../formats/draft.ts";
import { firstNameIn } from "../formats/program.ts";
import { EXAMPLES } from "../gallery/gallery.ts";
import type { Receipt, Shelved } from "../storage/shelf.ts";
import { drafts } from "../storage/shelves.ts";

/** The program in the editor. */
export interface Sheet extends Draft {
  /** Changes when another program is opened, not when this one is edited. */
  key: number;
  /** Where it is saved. An example or a link becomes a draft at its first edit. */
  receipt: Receipt | undefined;
}

export const useSheet = create<Sheet>(() => ({
  ...draftOf({ title: "", source: "" }),
  key: 0,
  receipt: undefined,
}));

export const offersFixes = ({ fixes }: Draft): boolean => __OFFERS_FIXES__ && fixes;

/** The sheet's text and options alone. */
export const contentOf = (sheet: Draft): Draft => draftSchema.parse(sheet);

/** Never harms the program that was open: every edit of that has been saved already. */
export function openSheet(draft: Draft, receipt?: Receipt): void {
  useSheet.setState(({ key }) => ({ ...draft, key: key + 1, receipt }), true);
}

export function openDraft({ content, id, savedAt }: Shelved<Draft>): void {
  openSheet(content, { id, savedAt });
}

/** Homework pasted over an example should not be filed under the example's title. */
function titleAfter({ title }: Draft, source: string): string {
  const example = EXAMPLES.find((each) => each.title === title);
  return example && firstNameIn(example.source) !== firstNameIn(source) ? "" : title;
}

/** Saves at once, so that no crash or reload can fall between an edit and its saving. */
export function editSheet(change: Partial<Pick<Draft, "title" | "source" | "expected">>): void {
  const sheet = useSheet.getState();
  const title = change.source === undefined ? sheet.title : titleAfter(sheet, change.source);
  const content = contentOf({ ...sheet, title, ...change });
  useSheet.setState({ ...content, receipt: drafts.put(content, sheet.receipt) });
}
