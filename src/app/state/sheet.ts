import { create } from "zustand";
import { type Draft, draftOf, draftSchema } from "../formats/draft.ts";
import { firstNameIn } from "../formats/program.ts";
import { withOpen } from "../formats/project.ts";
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

/** Shows another state of the same program. */
function showSheet(draft: Draft, receipt: Receipt | undefined): void {
  useSheet.setState(({ key }) => ({ ...draft, key, receipt }), true);
}

/** Looking at another file of a project is no edit. */
export function openFile(path: string): void {
  const sheet = useSheet.getState();
  const moved = withOpen(sheet, path);
  if (moved !== sheet) showSheet(moved, sheet.receipt);
}

/** Saves at once, so that no crash or reload can fall between an edit and its saving. */
export function changeSheet(change: (draft: Draft) => Draft): Receipt {
  const sheet = useSheet.getState();
  const changed = change(sheet);
  const receipt = drafts.put(contentOf(changed), sheet.receipt);
  showSheet(changed, receipt);
  return receipt;
}

type Change = Partial<Pick<Draft, "title" | "source" | "expected" | "examples" | "forbidden" | "settings">>;

export const editSheet = (change: Change): Receipt =>
  changeSheet((sheet) => ({
    ...sheet,
    title: change.source === undefined || sheet.others ? sheet.title : titleAfter(sheet, change.source),
    ...change,
  }));

/** Changes a draft, whether or not it is the open one. */
export function changeDraft(id: string, change: (draft: Draft) => Draft): void {
  const draft = drafts.get(id);
  if (useSheet.getState().receipt?.id === (draft?.id ?? id)) changeSheet(change);
  else if (draft) drafts.put(change(draft.content), draft);
}

/** Shows what other tabs write to the open draft, so that the next edit here starts from it. */
export function followOtherTabs(): void {
  drafts.onChangeElsewhere(() => {
    const { file = "", receipt } = useSheet.getState();
    const latest = receipt && drafts.get(receipt.id);
    if (!latest || (latest.savedAt === receipt.savedAt && latest.id === receipt.id)) return;
    const { content, ...newer } = latest;
    showSheet(withOpen(content, file), newer);
  });
}
