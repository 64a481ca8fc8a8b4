import { onnx } from "onnx-proto";

const [LAYERS, WIDTH, HEADS, VOCABULARY] = [4, 256, 4, 1000];
export const PAPER_WINDOW = 512;

const { FLOAT, INT32, INT64 } = onnx.TensorProto.DataType;
const { INTS } = onnx.AttributeProto.AttributeType;

/** Collects an ONNX graph. Each method returns the name of what it adds. */
class Graph {
  readonly node: onnx.INodeProto[] = [];
  readonly initializer: onnx.ITensorProto[] = [];

  apply(opType: string, input: string[], attribute?: onnx.IAttributeProto[]): string {
    const name = `n${this.node.length}`;
    this.node.push({ opType, input, output: [name], attribute });
    return name;
  }

  weights(...dims: number[]): string {
    const count = dims.reduce((product, each) => product * each, 1);
    const values = Float32Array.from({ length: count }, (_, index) => Math.sin(index) / 20);
    return this.#store({ dims, dataType: FLOAT, rawData: new Uint8Array(values.buffer) });
  }

  reshape(input: string, shape: number[]): string {
    return this.apply("Reshape", [
      input,
      this.#store({ dims: [shape.length], dataType: INT64, int64Data: shape }),
    ]);
  }

  transpose(input: string, ints: number[]): string {
    return this.apply("Transpose", [input], [{ name: "perm", type: INTS, ints }]);
  }

  dense(input: string, from: number, to: number): string {
    return this.apply("Add", [this.apply("MatMul", [input, this.weights(from, to)]), this.weights(to)]);
  }

  addAndNormalise(a: string, b: string): string {
    return this.apply("LayerNormalization", [
      this.apply("Add", [a, b]),
      this.weights(WIDTH),
      this.weights(WIDTH),
    ]);
  }

  #store(tensor: onnx.ITensorProto): string {
    const name = `w${this.initializer.length}`;
    this.initializer.push({ ...tensor, name });
    return name;
  }
}

function layer(graph: Graph, input: string): string {
  const heads = (order: number[]): string =>
    graph.transpose(graph.reshape(graph.dense(input, WIDTH, WIDTH), [-1, HEADS, WIDTH / HEADS]), order);
  const attention = graph.apply("Softmax", [graph.apply("MatMul", [heads([1, 0, 2]), heads([1, 2, 0])])]);
  const mixed = graph.transpose(graph.apply("MatMul", [attention, heads([1, 0, 2])]), [1, 0, 2]);
  const attended = graph.addAndNormalise(input, graph.dense(graph.reshape(mixed, [-1, WIDTH]), WIDTH, WIDTH));
  const wide = graph.apply("Gelu", [graph.dense(attended, WIDTH, 4 * WIDTH)]);
  return graph.addAndNormalise(attended, graph.dense(wide, 4 * WIDTH, WIDTH));
}

/** The paper's token classifier: a plain fp32 BERT-Small. It is only timed, so its weights are arbitrary. */
export function plainBert(): Uint8Array {
  const graph = new Graph();
  const embedded = (input: string, rows: number): string =>
    graph.apply("Gather", [graph.weights(rows, WIDTH), input]);
  let state = graph.addAndNormalise(embedded("tokens", VOCABULARY), embedded("positions", PAPER_WINDOW));
  for (let index = 0; index < LAYERS; index++) state = layer(graph, state);
  const logits = graph.dense(state, WIDTH, 2);
  const value = (name: string, elemType: number): onnx.IValueInfoProto => ({
    name,
    type: { tensorType: { elemType } },
  });
  return onnx.ModelProto.encode({
    irVersion: 9,
    opsetImport: [{ version: 20 }],
    graph: {
      ...graph,
      name: "bert",
      input: [value("tokens", INT32), value("positions", INT32)],
      output: [value(logits, FLOAT)],
    },
  }).finish();
}
