import { base64urlnopad } from "@scure/base";
import * as z from "zod/mini";
import { deckSchema } from "./deck.ts";
import { linkSettingsSchema } from "./draft.ts";
import { parseJson, type Reading } from "./json.ts";
import { programSchema } from "./program.ts";
import { migrated, NEWEST_VERSION, versionFor } from "./version.ts";

const settings = z.optional(z.extend(linkSettingsSchema, { fixes: z.optional(z.boolean()) }));

const linkSchema = z.discriminatedUnion("view", [
  z.object({
    view: z.enum(["playground", "compact"]),
    program: programSchema,
    settings,
    /** The program is the visitor's own work, and becomes a draft at once. */
    keep: z.optional(z.boolean()),
  }),
  z.object({
    view: z.enum(["lecture", "practice"]),
    deck: deckSchema.check(z.refine(({ programs }) => programs.length > 0)),
    settings,
  }),
]);

export type Link = z.infer<typeof linkSchema>;

/** A short link can inflate a thousandfold, so reading stops here. */
const MOST_BYTES = 8_000_000;
/** Firefox opens no address over 1 MiB, and Chromium none over 2 MiB. */
const MOST_ADDRESS_LENGTH = 1_000_000;
const TOO_MUCH = `This link holds more than the ${MOST_BYTES / 1e6} MB that Culprit opens. Ask for a file instead.`;
const DAMAGED = "This link is damaged: it was probably cut short when it was copied. Ask for it again.";

/** The URL fragment for a link, `#` included. */
export async function encodeLink(link: Link): Promise<string> {
  const packed = new Blob([JSON.stringify(link)]).stream().pipeThrough(new CompressionStream("deflate"));
  const version = versionFor("deck" in link ? link.deck.programs : [link.program]);
  return `#v${version}.${base64urlnopad.encode(new Uint8Array(await new Response(packed).arrayBuffer()))}`;
}

/** The address of a link to the page at `base`, unless it would not open. */
export async function addressOf(link: Link, base: string): Promise<string | undefined> {
  if (new Blob([JSON.stringify(link)]).size > MOST_BYTES) return undefined;
  const address = base + (await encodeLink(link));
  return address.length <= MOST_ADDRESS_LENGTH ? address : undefined;
}

/** The zlib format ends in a checksum, so a changed character is an error, not other code. */
async function inflate(payload: string): Promise<Reading<string>> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError(TOO_MUCH);
      output.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([Uint8Array.from(base64urlnopad.decode(payload))]).stream();
    const json = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return { content: await new Response(json).text() };
  } catch {
    return { problem: size > MOST_BYTES ? TOO_MUCH : DAMAGED };
  }
}

export async function decodeLink(fragment: string): Promise<Reading<Link>> {
  // Whatever follows the payload's alphabet belongs to the sentence that the link stood in.
  const [, version, payload = ""] = /^#v([1-9]\d*)\.([\w-]*)/.exec(fragment) ?? [];
  if (!version) return { problem: DAMAGED };
  if (Number(version) > NEWEST_VERSION)
    return { problem: "This link was made by a newer version of Culprit." };
  const { content: json, problem } = await inflate(payload);
  if (json === undefined) return { problem };
  const { data, error } = linkSchema.safeParse(migrated(parseJson(json), Number(version)));
  if (data) return { content: data };
  const field = error.issues[0]?.path.join(".");
  const fault = field ? `its \`${field}\` is missing or wrong` : "it holds no JSON object";
  return { problem: `This link arrived whole, but was not made correctly: ${fault}.` };
}
