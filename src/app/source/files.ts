import { MOST_CHARACTERS, refusalOf } from "../../project/limits.ts";
import type { Deck } from "../formats/deck.ts";
import { readDeckFile } from "../formats/deck-file.ts";
import { draftOf, withPlainBreaks } from "../formats/draft.ts";
import type { Reading } from "../formats/json.ts";
import { titleOf } from "../formats/program.ts";
import { notify } from "../state/notices.ts";
import { closeDialog, openDialog } from "../state/screen.ts";
import { editSheet, openSheet, useSheet } from "../state/sheet.ts";
import { useView } from "../state/show.ts";
import { decks, drafts } from "../storage/shelves.ts";

/** No character takes more than three bytes for each of its UTF-16 units. */
const MOST_PROGRAM_BYTES = 3 * MOST_CHARACTERS;
const MOST_DECK_BYTES = 5_000_000;

async function textOf(file: File, mostBytes: number): Promise<Reading<string>> {
  if (file.size > mostBytes) return { problem: `It is too large: ${file.size.toLocaleString("en")} bytes.` };
  return file.text().then(
    (content) => ({ content }),
    () => ({ problem: "It could not be read." }),
  );
}

export async function readDeck(file: File): Promise<Reading<Deck>> {
  const { content, problem } = await textOf(file, MOST_DECK_BYTES);
  return content === undefined ? { problem } : readDeckFile(content);
}

/** Gives the problem, if there is one. */
async function open(file: File): Promise<string | undefined> {
  if (file.name.endsWith(".json")) {
    closeDialog();
    const { content: deck, problem } = await readDeck(file);
    if (!deck) return problem;
    decks.put(deck);
    openDialog("decks");
    return undefined;
  }
  const { content: source, problem } = await textOf(file, MOST_PROGRAM_BYTES);
  const refusal = problem ?? refusalOf(source ?? "");
  if (source === undefined || refusal) return refusal;
  if (file.name.endsWith(".mli")) editSheet({ expected: withPlainBreaks(source) });
  else {
    const draft = draftOf({ title: file.name, source });
    useView.setState({ show: undefined });
    openSheet(draft, drafts.put(draft));
  }
  return undefined;
}

/** Opens a program as a new draft, an `.mli` file as the expected types, and a `.json` file as a deck. */
export async function openFile(file: File): Promise<void> {
  const problem = await open(file);
  if (problem) notify({ id: "file", text: `${file.name} was not opened. ${problem}`, isLasting: true });
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveProgram(): void {
  const sheet = useSheet.getState();
  const title = titleOf(sheet);
  // OCaml takes a file's name for a module's, so a made-up one has no spaces.
  const name = title.endsWith(".ml") ? title : `${title.toLowerCase().replace(/[^\p{L}\d]+/gu, "_")}.ml`;
  saveFile(name, sheet.crlf ? sheet.source.replaceAll("\n", "\r\n") : sheet.source);
}

export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    // An interface dropped with its program belongs to that program, so it comes last.
    const rank = ({ name }: File): number => Number(name.endsWith(".mli"));
    for (const file of files.sort((a, b) => rank(a) - rank(b))) await openFile(file);
  });
}
