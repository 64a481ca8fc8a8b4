/** One position of the model's input: a token, or the marker that opens a compound expression. */
export interface InputPosition {
  /** Facts about it, such as `token:let` or `hole:clears`. Those not in the vocabulary are passed over. */
  features: string[];
  /** The position that opens the enclosing node, or -1. */
  parent: number;
  /** The last position inside the node that this one opens, or itself. */
  last: number;
  /** The same number for every occurrence of one name, or -1. */
  symbol: number;
}

/** Input without evidence is read by the frozen network, so that retraining changes neither its answers nor its vectors. */
export const isTextOnly = (positions: readonly InputPosition[]): boolean =>
  positions[0]?.features.includes("text-only") ?? false;

/** The model's two logits for one position. */
export interface Prediction {
  blame: number;
  suspect: number;
}

/** All that the diagnosis needs of the network. */
export interface Model {
  predict(positions: readonly InputPosition[]): Promise<Prediction[]>;
}
