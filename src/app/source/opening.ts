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

async function withInterface(file: File, use: (expected: string) => void): Remarks {
  const { content, problem } = await readSourceFile(file);
  if (!content) return notOpened(file, problem);
  if (!content.draft.source.trim()) return notOpened(file, "It is empty.");
  use(content.draft.source);
  return [];
}

async function openProgram(file: File, itsInterface: File | undefined): Remarks {
  const { content, problem } = await readSourceFile(file);
  if (!content) {
    const remarks = notOpened(file, problem);
    return itsInterface
      ? [...remarks, `${itsInterface.name} belongs to it, and was not opened either.`]
      : remarks;
  }
  const draft: Draft = { ...content.draft };
  const remarks = itsInterface
    ? await withInterface(itsInterface, (expected) => Object.assign(draft, { expected }))
    : [];
  if (content.hasOddBreaks) {
    remarks.push(`When you save ${file.name}, all its lines will end in ${draft.crlf ? "CRLF" : "LF"}.`);
  }
  useView.setState({ show: undefined });
  keepAndOpen(draft);
  return remarks;
}

async function openInterface(file: File): Remarks {
  if (useView.getState().show) return notOpened(file, "Expected types can only be set in the playground.");
  return withInterface(file, (expected) => {
    const before = useSheet.getState().expected;
    if (expected === before) return;
    const { id } = editSheet({ expected });
    if (before.trim()) {
      offerUndo(`${file.name} replaced the expected types.`, () => editDraft(id, { expected: before }));
    }
  });
}

/**
 * Opens each program as a draft, with the `.mli` of its name as the expected types, and each `.json` file as
 * a deck. An `.mli` that comes alone is for the open program.
 */
export async function openFiles(...files: File[]): Promise<void> {
  const ofKind = (kind: FileKind): File[] => files.filter(({ name }) => kindOf(name) === kind);
  const [programs, interfaces] = [ofKind("program"), ofKind("interface")];
  const isPlain = programs.length <= 1 && interfaces.length === 1;
  const interfaceOf = ({ name }: File): File | undefined =>
    interfaces.find((each) => isPlain || stemOf(each.name) === stemOf(name));
  const paired = programs.map(interfaceOf);

  const remarks: string[] = [];
  for (const file of programs) remarks.push(...(await openProgram(file, interfaceOf(file))));
  for (const file of interfaces.filter((each) => !paired.includes(each))) {
    remarks.push(
      ...(isPlain ? await openInterface(file) : notOpened(file, "No program of its name came with it.")),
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
