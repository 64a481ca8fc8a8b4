import type { Draft, ProjectFile } from "../formats/draft.ts";
import { filesOf, freePathLike, newFile, pathOf, withChanged, withFiles } from "../formats/project.ts";
import { changeDraft, changeSheet, useSheet } from "../state/sheet.ts";
import { chooseFile } from "../state/subject.ts";

// What the user can do to the open draft's list of files. Nothing here writes over a file.

function withAdded(draft: Draft, added: readonly ProjectFile[]): { draft: Draft; paths: string[] } {
  const files = filesOf(draft);
  const paths = added.map((each) => {
    const file = freePathLike(each.file, files);
    files.push({ ...each, file });
    return file;
  });
  return { draft: withFiles(draft, files), paths };
}

/** Gives the path that each has got, which is another if its own was taken. */
export function addFiles(added: readonly ProjectFile[]): string[] {
  const { draft, paths } = withAdded(useSheet.getState(), added);
  changeSheet(() => draft);
  return paths;
}

export function createFile(path: string): void {
  addFiles([newFile(path)]);
  chooseFile(path);
}

export function renameFile(path: string, file: string): void {
  changeSheet((draft) => withChanged(draft, path, { file }));
}

export function setGiven(path: string, isGiven: boolean): void {
  changeSheet((draft) => withChanged(draft, path, { given: isGiven || undefined }));
}

/** Gives the way to bring it back, into the draft as it is by then. */
export function deleteFile(deleted: ProjectFile): () => void {
  const { title } = useSheet.getState();
  const { id } = changeSheet((draft) =>
    withFiles(
      draft,
      filesOf(draft).filter(({ file }) => file !== deleted.file),
    ),
  );
  return () =>
    changeDraft(
      id,
      (now) =>
        withAdded(now.others ? now : { ...now, file: pathOf(now), others: [], title }, [deleted]).draft,
    );
}
