import { titleOf } from "../formats/program.ts";
import { programOf } from "../formats/project.ts";
import { EXAMPLES, exampleWith, GALLERY_DECK } from "../gallery/gallery.ts";
import { useSheet } from "../state/sheet.ts";
import { startShow } from "../state/show.ts";

/** Presents the program in the editor, followed by the gallery. */
export function lectureFromHere(): void {
  const sheet = useSheet.getState();
  const { source, fixes, settings, receipt } = sheet;
  const example = receipt || sheet.others ? undefined : exampleWith(source);
  if (example) startShow("lecture", GALLERY_DECK, { index: EXAMPLES.indexOf(example), fixes, settings });
  else {
    const programs = [{ ...programOf(sheet), title: titleOf(sheet) }, ...EXAMPLES];
    startShow(
      "lecture",
      { ...GALLERY_DECK, programs },
      { fixes, settings, edited: receipt ? { 0: receipt.id } : {} },
    );
  }
}
