import picocolors from "picocolors";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export type Colours = ReturnType<typeof picocolors.createColors>;

/** What the output can show. */
export interface Style {
  colours: Colours;
  /** In columns. */
  width: number;
}

const [NARROWEST, USUAL, WIDEST] = [40, 80, 100];

export function styleFor(output: NodeJS.WriteStream): Style {
  // On its own picocolors also colours a pipe under CI, which spoils a grader's saved output.
  const isForced = ![undefined, "0", "false"].includes(process.env.FORCE_COLOR);
  return {
    colours: picocolors.createColors(isForced || (output.isTTY === true && output.hasColors())),
    width: Math.max(NARROWEST, Math.min(output.columns || USUAL, WIDEST)),
  };
}

/** Disarms what a terminal would obey. All text from a student's file passes through here. */
export const printable = (text: string): string =>
  text
    .replace(/\r+\n/g, "\n")
    .replace(/\t/g, "  ")
    .replace(/(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, "\uFFFD");

/** For a file's name, or a message that holds one: a line break there could forge a line of the report. */
export const oneLine = (text: string): string => printable(text.replace(/[\r\n]/g, "\uFFFD"));

export const indented = (text: string): string => text.replace(/^(?=.)/gm, "    ");

/** A wrapped paragraph, with the code between backticks coloured. */
export function prose(text: string, { colours, width }: Style): string {
  const coloured = printable(text)
    .replace(/\n\s*/g, " ")
    .replace(/`[^`\n]+`/g, (code) => colours.cyan(code));
  return wrapAnsi(coloured, width);
}

/** `-- TITLE ------ place`, with a place that editors and terminals can jump to. */
export function banner(title: string, place: string, { colours, width }: Style): string {
  const [left, right] = [oneLine(`-- ${title} `), oneLine(` ${place}`)];
  return colours.bold(left + "-".repeat(Math.max(2, width - stringWidth(left + right))) + right);
}

/** Sets blocks apart by an empty line, leaving out the absent ones. */
export const paragraphs = (...blocks: (string | false | undefined)[]): string =>
  blocks.filter(Boolean).join("\n\n");
