import * as z from "zod/mini";
import { FEATURE_VERSION } from "./encoding.ts";

const schema = z.object({
  format: z.literal(1),
  /** Of the features that it was trained on. The first release wrote none. */
  featureVersion: z._default(z.number(), 1),
  /** The frozen network's manifest, beside this one. Without it, this network is also the frozen one. */
  frozen: z.optional(z.string()),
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

/** It reads text alone, whose features never change, so any version will do. */
export function parseFrozenManifest(json: unknown): Manifest {
  const parsed = schema.safeParse(json);
  if (!parsed.success)
    throw new Error("The model's manifest is damaged, or belongs to another version of Culprit.");
  return parsed.data;
}

export function parseManifest(json: unknown): Manifest {
  const manifest = parseFrozenManifest(json);
  if (manifest.featureVersion !== FEATURE_VERSION) {
    throw new Error(
      `The model was trained on version ${manifest.featureVersion} of the features, but this Culprit makes ` +
        `version ${FEATURE_VERSION}. Train it again, or use the Culprit that trained it.`,
    );
  }
  return manifest;
}
