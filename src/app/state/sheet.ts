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

/** Opens a program as a draft: a new one, unless the very same is there already. */
export function keepAndOpen(draft: Draft): void {
  const json = JSON.stringify(contentOf(draft));
  const same = drafts.list().find(({ content }) => JSON.stringify(contentOf(content)) === json);
  openSheet(draft, drafts.put(draft, same));
}

/** Homework pasted over an example should not be filed under the example's title. */
function titleAfter({ title }: Draft, source: string): string {
  const example = EXAMPLES.find((each) => each.title === title);
  return example && firstNameIn(example.source) !== firstNameIn(source) ? "" : title;
}

type Change = Partial<Pick<Draft, "title" | "source" | "expected" | "examples" | "settings">>;

/** Saves at once, so that no crash or reload can fall between an edit and its saving. */
export function editSheet(change: Change): Receipt {
  const sheet = useSheet.getState();
  const title = change.source === undefined ? sheet.title : titleAfter(sheet, change.source);
  const edited = { title, ...change };
  const receipt = drafts.put(contentOf({ ...sheet, ...edited }), sheet.receipt);
  useSheet.setState({ ...edited, receipt });
  return receipt;
}

/** Changes a draft, whether or not it is the open one. */
export function editDraft(id: string, change: Change): void {
  const draft = drafts.get(id);
  if (useSheet.getState().receipt?.id === (draft?.id ?? id)) editSheet(change);
  else if (draft) drafts.put({ ...draft.content, ...change }, draft);
}

/** Shows what other tabs write to the open draft, so that the next edit here starts from it. */
export function followOtherTabs(): void {
  drafts.onChangeElsewhere(() => {
    const { key, receipt } = useSheet.getState();
    const latest = receipt && drafts.get(receipt.id);
    if (!latest || (latest.savedAt === receipt.savedAt && latest.id === receipt.id)) return;
    const { content, ...newer } = latest;
    useSheet.setState({ ...content, key, receipt: newer }, true);
  });
}
