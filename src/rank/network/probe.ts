import * as z from "zod/mini";

const schema = z.object({
  format: z.literal(1),
  /** The hash of the frozen network, whose vectors it was fitted to. */
  model: z.string(),
  layer: z.number(),
  /** Each row maps a token's vector to one coordinate. */
  matrix: z.array(z.array(z.number())),
});

/** `public/models/probe.json`: a linear map under which squared distances between tokens approach those in the syntax tree. */
export type Probe = z.infer<typeof schema>;

/** Two tokens' indices, the lower first. */
export type Edge = [number, number];

export function parseProbe(json: unknown, model: string): Probe {
  const parsed = schema.safeParse(json);
  if (!parsed.success || parsed.data.model !== model)
    throw new Error("The probe is damaged, or was fitted to another model.");
  return parsed.data;
}

const edge = (a: number, b: number): Edge => [Math.min(a, b), Math.max(a, b)];

export const edgesOf = (parents: readonly number[]): Edge[] =>
  parents.flatMap((parent, child) => (parent < 0 ? [] : [edge(parent, child)]));

/** The tree that joins the tokens by the least total distance under the probe. */
export function recoverTree(
  { matrix }: Pick<Probe, "matrix">,
  vectors: readonly ArrayLike<number>[],
): Edge[] {
  const points = vectors.map((vector) =>
    matrix.map((row) => row.reduce((total, weight, index) => total + weight * (vector[index] ?? 0), 0)),
  );
  const distance = (a: number, b: number): number =>
    (points[a] ?? []).reduce((total, value, index) => total + (value - (points[b]?.[index] ?? 0)) ** 2, 0);
  const edges: Edge[] = [];
  let waiting = points.map((_, token) => ({ token, nearest: 0, gap: distance(token, 0) })).slice(1);
  while (waiting.length > 0) {
    const joined = waiting.reduce((best, each) => (each.gap < best.gap ? each : best));
    edges.push(edge(joined.token, joined.nearest));
    waiting = waiting
      .filter((each) => each !== joined)
      .map((each) => {
        const gap = distance(each.token, joined.token);
        return gap < each.gap ? { ...each, nearest: joined.token, gap } : each;
      });
  }
  return edges;
}
