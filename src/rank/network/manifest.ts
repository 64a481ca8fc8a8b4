import * as z from "zod/mini";

const schema = z.object({
  format: z.literal(1),
  /** The ONNX file, beside the manifest. */
  file: z.string(),
  bytes: z.number(),
  sha256: z.string(),
  /** The most positions that the network reads at once, and the most features that each may have. */
  window: z.number(),
  featuresPerPosition: z.number(),
  /** A feature's id is its index. 0 is padding. */
  vocabulary: z.array(z.string()),
});

/** The part of `public/models/manifest.json` that running the model needs. */
export type Manifest = z.infer<typeof schema>;

export function parseManifest(json: unknown): Manifest {
  const parsed = schema.safeParse(json);
  if (!parsed.success)
    throw new Error("The model's manifest is damaged, or belongs to another version of Culprit.");
  return parsed.data;
}
