import { base64urlnopad } from "@scure/base";
import * as z from "zod/mini";
import { deckSchema } from "./deck.ts";
import { parseJson, type Reading } from "./json.ts";
import { programSchema } from "./program.ts";

const settings = z.optional(
  z.object({
    threshold: z.optional(z.number().check(z.minimum(0), z.maximum(1))),
    textOnly: z.optional(z.boolean()),
    fixes: z.optional(z.boolean()),
  }),
);

const linkSchema = z.discriminatedUnion("view", [
  z.object({ view: z.enum(["playground", "compact"]), program: programSchema, settings }),
  z.object({
    view: z.enum(["lecture", "practice"]),
    deck: deckSchema.check(z.refine(({ programs }) => programs.length > 0)),
    settings,
  }),
]);

export type Link = z.infer<typeof linkSchema>;

const VERSION = 1;
/** A short link can inflate a thousandfold, so reading stops here. */
const MOST_BYTES = 8_000_000;
const DAMAGED = "This link is damaged: it was probably cut short when it was copied. Ask for it again.";

/** The URL fragment for a link, `#` included. */
export async function encodeLink(link: Link): Promise<string> {
  const packed = new Blob([JSON.stringify(link)]).stream().pipeThrough(new CompressionStream("deflate"));
  return `#v${VERSION}.${base64urlnopad.encode(new Uint8Array(await new Response(packed).arrayBuffer()))}`;
}

/** The zlib format ends in a checksum, so a changed character is an error, not other code. */
async function inflate(payload: string): Promise<string> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError("The link holds too much.");
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(base64urlnopad.decode(payload))]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text();
}

export async function decodeLink(fragment: string): Promise<Reading<Link>> {
  const [, version, payload = ""] = /^#v([1-9]\d*)\.(.*)$/s.exec(fragment) ?? [];
  if (!version) return { problem: DAMAGED };
  if (Number(version) > VERSION) return { problem: "This link was made by a newer version of Culprit." };
  const { data } = linkSchema.safeParse(await inflate(payload).then(parseJson, () => undefined));
  return data ? { content: data } : { problem: DAMAGED };
}
