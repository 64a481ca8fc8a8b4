import type { Draft } from "../formats/draft.ts";
import { type Entry, gather, projectOf } from "../formats/folder.ts";
import type { Reading } from "../formats/json.ts";
import { folderOf } from "../formats/paths.ts";
import { filesOf, pathOf, withChanged } from "../formats/project.ts";
import { type FileKind, kindOf, readSourceFile } from "../formats/source-file.ts";
import { readDeck } from "../source/files.ts";
import { whenErrorIsElsewhere } from "../state/first-error.ts";
import { dismiss, notify, offerUndo } from "../state/notices.ts";
import { closeDialog, openDialog, useScreen } from "../state/screen.ts";
import { changeDraft, editSheet, keepAndOpen, useSheet } from "../state/sheet.ts";
import { useView } from "../state/show.ts";
import { chooseFile } from "../state/subject.ts";
import { decks } from "../storage/shelves.ts";
import { addFiles } from "./changes.ts";
import { entryOf, listDropped } from "./dropped.ts";

/** Each gives what the user must be told. */
type Remarks = Promise<string[]>;

const notOpened = ({ name }: { name: string }, problem: string): string[] => [
  `${name} was not opened. ${problem}`,
];

function show(draft: Draft): void {
  useView.setState({ show: undefined });
  keepAndOpen(draft);
}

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
  if (!content.source.trim()) return notOpened(file, "It is empty.");
  use(content.source);
  return [];
}

async function openProgram(file: File, companions: readonly File[]): Remarks {
  const { content, problem } = await readSourceFile(file);
  if (!content) {
    const others = companions.map(({ name }) => `${name} belongs to it, and was not opened either.`);
    return [...notOpened(file, problem), ...others];
  }
  const draft: Draft = { ...content };
  const remarks: string[] = [];
  for (const each of companions) {
    remarks.push(
      ...(await withTextOf(each, (text) => Object.assign(draft, { [partFor(each).field]: text }))),
    );
  }
  show(draft);
  return remarks;
}

/** Reading that takes longer is announced. */
const PATIENCE_MS = 500;

/** `name` is what the user chose, and `title` the project's if its folder is not to give it one. */
async function openProject(name: string, listing: Reading<Entry[]>, title?: string): Remarks {
  if (!listing.content) return notOpened({ name }, listing.problem);
  const slow = setTimeout(
    () => notify({ id: "file", text: `Opening ${title ?? "the files"}…` }),
    PATIENCE_MS,
  );
  const { content: gathered, problem } = await gather(listing.content);
  clearTimeout(slow);
  if (!gathered) return notOpened({ name }, problem);
  const project = projectOf(gathered.files, title);
  if (!project.content) return [...notOpened({ name }, project.problem), ...gathered.remarks];
  show(project.content);
  whenErrorIsElsewhere(chooseFile);
  return gathered.remarks;
}

async function openZip(file: File): Remarks {
  const listing = await import("../formats/zip.ts").then(
    ({ listZip }) => listZip(file),
    () => ({ problem: "The code that reads zips could not be downloaded. Check your connection." }),
  );
  return openProject(file.name, listing, file.name.replace(/\.zip$/i, ""));
}

async function openCompanion(file: File): Remarks {
  const { field, words } = partFor(file);
  if (useView.getState().show) return notOpened(file, `The ${words} can only be set in the playground.`);
  return withTextOf(file, (text) => {
    const { [field]: before, file: path = "" } = useSheet.getState();
    if (text === before) return;
    const { id } = editSheet({ [field]: text });
    const undo = (draft: Draft): Draft =>
      withChanged(draft, draft.others ? path : pathOf(draft), { [field]: before });
    if (before.trim()) offerUndo(`${file.name} replaced the ${words}.`, () => changeDraft(id, undo));
  });
}

/** One program, with at most one interface and one file of examples, is no project. */
async function openLoose(files: readonly File[]): Remarks {
  const kinds = files.map(({ name }) => kindOf(name));
  if (new Set(kinds).size < kinds.length) {
    return openProject("This set of files", { content: files.map((file) => entryOf(file)) });
  }
  const program = files[kinds.indexOf("program")];
  const companions = files.filter((file) => file !== program);
  if (program) return openProgram(program, companions);
  const remarks: string[] = [];
  for (const file of companions) remarks.push(...(await openCompanion(file)));
  return remarks;
}

function tell(remarks: readonly string[]): void {
  if (remarks.length > 0) notify({ id: "file", text: remarks.join(" "), isLasting: true });
  else dismiss("file");
}

/** Opens each zip as a project, each `.json` file as a deck, and the rest together. */
export async function openFiles(files: readonly File[]): Promise<void> {
  const ofKind = (...kinds: FileKind[]): File[] => files.filter(({ name }) => kinds.includes(kindOf(name)));
  const remarks = await openLoose(ofKind("program", "interface", "examples"));
  for (const file of ofKind("zip")) remarks.push(...(await openZip(file)));
  for (const file of ofKind("deck")) remarks.push(...(await openDeck(file)));
  tell(remarks);
}

/** Takes the files of a folder that was chosen. */
export async function openFolder(files: [File, ...File[]]): Promise<void> {
  const [name = ""] = files[0].webkitRelativePath.split("/");
  tell(await openProject(name, { content: files.map((file) => entryOf(file)) }, name));
}

/** Puts files into the open draft, beside its open file. */
export async function addChosenFiles(files: readonly File[]): Promise<void> {
  const sheet = useSheet.getState();
  const folder = folderOf(pathOf(sheet));
  const entries = files.map((file) => entryOf(file, folder + file.name));
  const { content, problem } = await gather(entries, filesOf(sheet));
  if (useSheet.getState().key !== sheet.key) return;
  if (!content) return tell([`Nothing was added. ${problem}`]);
  const paths = content.files.length > 0 ? addFiles(content.files) : [];
  const renamed = content.files.flatMap(({ file }, index) =>
    file === paths[index] ? [] : `There is already a ${file}, so the new one is ${paths[index]}.`,
  );
  tell([...renamed, ...content.remarks]);
}

export function acceptDroppedFiles(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    const folder = items.find(({ isDirectory }) => isDirectory);
    if (folder) {
      const title = items.length === 1 ? folder.name : undefined;
      tell(await openProject(title ?? "This set of files", await listDropped(items), title));
    } else if (useScreen.getState().dialog === "files") await addChosenFiles(files);
    else await openFiles(files);
  });
}
