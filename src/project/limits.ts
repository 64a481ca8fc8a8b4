export const MOST_LINES = 10_000;
export const MOST_CHARACTERS = 500_000;

/** Why a text will not be checked, if it will not. */
export function refusalOf(text: string): string | undefined {
  const count = (amount: number): string => amount.toLocaleString("en");
  if (text.length > MOST_CHARACTERS) {
    return `This has ${count(text.length)} characters. Culprit checks up to ${count(MOST_CHARACTERS)}.`;
  }
  if (text.includes("\0")) {
    return "This is not plain UTF-8 text: it holds NUL bytes, as binary and UTF-16 files do.";
  }
  const lines = text.trimEnd().split("\n").length;
  return lines > MOST_LINES
    ? `This has ${count(lines)} lines. Culprit checks up to ${count(MOST_LINES)}.`
    : undefined;
}
