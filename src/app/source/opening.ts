import type { Draft } from "../formats/draft.ts";
import { type FileKind, kindOf, readSourceFile, stemOf } from "../formats/source-file.ts";
import { dismiss, notify, offerUndo } from "../state/notices.ts";
import { closeDialog, openDialog } from "../state/screen.ts";
import { editDraft, editSheet, keepAndOpen, useSheet } from "../state/sheet.ts";
import { useView } from "../state/show.ts";
import { decks } from "../storage/shelves.ts";
import { readDeck } from "./files.ts";

/** Each gives what the user must be told. */
type Remarks = Promise<string[]>;

const notOpened = ({ name }: File, problem: string): string[] => [`${name} was not opened. ${problem}`];

async function openDeck(file: File): Remarks {
  // The dialog opens on the newest deck, so one that is open must close.
  closeDialog();
  const { content: deck, problem } = await readDeck(file);
  if (!deck) return notOpened(file, problem);
  decks.put(deck);
  openDialog("decks");
  return [];
}

/** Where a file that goes with a program is put. */
const partFor = ({ name }: File): { field: "expected" | "examples"; words: string } =>
  kindOf(name) === "interface"
    ? { field: "expected", words: "expected types" }
    : { field: "examples", words: "examples" };

async function withTextOf(file: File, use: (text: string) => void): Remarks {
  const { content, problem } = await readSourceFile(file);
  if (!content) return notOpened(file, problem);
  if (!content.draft.source.trim()) return notOpened(file, "It is empty.");
  use(content.draft.source);
  return [];
}

async function openProgram(file: File, companions: readonly File[]): Remarks {
  const { content, problem } = await readSourceFile(file);
  if (!content) {
    const others = companions.map(({ name }) => `${name} belongs to it, and was not opened either.`);
    return [...notOpened(file, problem), ...others];
  }
  const draft: Draft = { ...content.draft };
  const remarks: string[] = [];
  for (const each of companions) {
    remarks.push(
      ...(await withTextOf(each, (text) => Object.assign(draft, { [partFor(each).field]: text }))),
    );
  }
  if (content.hasOddBreaks) {
    remarks.push(`When you save ${file.name}, all its lines will end in ${draft.crlf ? "CRLF" : "LF"}.`);
  }
  useView.setState({ show: undefined });
  keepAndOpen(draft);
  return remarks;
}

async function openCompanion(file: File): Remarks {
  const { field, words } = partFor(file);
  if (useView.getState().show) return notOpened(file, `The ${words} can only be set in the playground.`);
  return withTextOf(file, (text) => {
    const before = useSheet.getState()[field];
    if (text === before) return;
    const { id } = editSheet({ [field]: text });
    if (before.trim())
      offerUndo(`${file.name} replaced the ${words}.`, () => editDraft(id, { [field]: before }));
  });
}

/**
 * Opens each program as a draft, with the `.mli` and the `.examples` of its name, and each `.json` file as a
 * deck. An `.mli` or an `.examples` that comes alone is for the open program.
 */
export async function openFiles(...files: File[]): Promise<void> {
  const ofKind = (kind: FileKind): File[] => files.filter(({ name }) => kindOf(name) === kind);
  const programs = ofKind("program");
  const companions = [ofKind("interface"), ofKind("examples")];
  const isPlain = (file: File): boolean => programs.length <= 1 && ofKind(kindOf(file.name)).length === 1;
  const companionsOf = ({ name }: File): File[] =>
    companions.flatMap(
      (kind) => kind.find((each) => isPlain(each) || stemOf(each.name) === stemOf(name)) ?? [],
    );
  const paired = programs.flatMap(companionsOf);

  const remarks: string[] = [];
  for (const file of programs) remarks.push(...(await openProgram(file, companionsOf(file))));
  for (const file of companions.flat().filter((each) => !paired.includes(each))) {
    remarks.push(
      ...(isPlain(file)
        ? await openCompanion(file)
        : notOpened(file, "No program of its name came with it.")),
    );
  }
  for (const file of ofKind("deck")) remarks.push(...(await openDeck(file)));

  if (remarks.length > 0) notify({ id: "file", text: remarks.join(" "), isLasting: true });
  else dismiss("file");
}

export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void openFiles(...files);
  });
}
