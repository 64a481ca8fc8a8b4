import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { MOST_CHARACTERS, refusalOf } from "../analysis/refusal.ts";
import { decodeUtf8 } from "../syntax/decode.ts";
import { refusalOfUnreadable } from "./unreadable.ts";

export const STANDARD_INPUT = "-";

/** `isLossy`: the file is not UTF-8, so some characters could not be read. */
export type Input =
  | { text: string; isLossy: boolean; refusal?: undefined }
  | { text?: undefined; isLossy?: undefined; refusal: string };

/** No UTF-16 unit takes more than three bytes, so anything longer is over the limit, whatever it holds. */
const MOST_BYTES = 3 * MOST_CHARACTERS;

export function whyUnreadable({ code, errno, message }: NodeJS.ErrnoException, what = "file"): string {
  if (code === "EISDIR") return "This is a folder. Name a file in it.";
  return `This ${what} cannot be read: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`;
}

/** A file's text as it stands, with any `\r` and byte-order mark: offsets count those too. */
export async function readInput(file: string): Promise<Input> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MOST_BYTES) {
        const limit = MOST_CHARACTERS.toLocaleString("en");
        return { refusal: `This is too large. Culprit checks up to ${limit} characters.` };
      }
      chunks.push(chunk);
    }
  } catch (error) {
    return { refusal: whyUnreadable(error as NodeJS.ErrnoException) };
  }
  const bytes = Buffer.concat(chunks);
  const text = bytes.toString("utf8");
  const isLossy = decodeUtf8(bytes) === undefined;
  const refusal = refusalOf(text) ?? (isLossy ? refusalOfUnreadable(text) : undefined);
  return refusal ? { refusal } : { text, isLossy };
}
