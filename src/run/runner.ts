import type { Start } from "../compiler/bundle.ts";
import type { Whereabouts } from "../project/files.ts";
import { Graph } from "../project/graph.ts";
import { Libraries, type ReadLibrary } from "../project/libraries.ts";
import { PhraseCompiler } from "./compiler/compiler.ts";
import { EXAMPLE_STEPS } from "./limits.ts";
import { libraryOf } from "./machine/unit.ts";
import { entriesOf } from "./project.ts";
import type { Runner, SessionOptions } from "./results.ts";
import { Session } from "./session.ts";
import { Toplevel } from "./toplevel.ts";
import { tryOutOn } from "./trials.ts";

/** From what `checker/runner/build.sh` has built. */
export function runnerFrom(
  start: Start,
  libraryTexts: Record<string, string>,
  readLibrary?: ReadLibrary,
): Runner {
  const stores = { interfaces: new Map<string, string>(), code: new Map(Object.entries(libraryTexts)) };
  const libraries = readLibrary && new Libraries(readLibrary, stores);
  const library = libraryOf(stores.code);
  let compiler = new PhraseCompiler(start, stores.interfaces);

  function soundCompiler(): PhraseCompiler {
    if (compiler.isWorn) compiler = new PhraseCompiler(start, stores.interfaces);
    return compiler;
  }

  /** Nothing if some file is too deep to parse. The run will say so. */
  function askGraph<T>(
    source: string,
    whereabouts: Whereabouts,
    question: (graph: Graph) => T,
  ): T | undefined {
    return soundCompiler().warily(() => question(new Graph(compiler.sources, source, whereabouts)));
  }

  const newToplevel = (options: SessionOptions): Toplevel => new Toplevel(soundCompiler(), library, options);

  return {
    async provide(source, whereabouts = {}) {
      await libraries?.provide(askGraph(source, whereabouts, (graph) => graph.foreignNames()) ?? []);
    },
    standsAlone: (source) =>
      askGraph(
        source,
        {},
        (graph) => graph.foreignNames().length + graph.sourceAt(graph.path).imports().uses.length === 0,
      ) ?? true,
    entriesOf(files) {
      const { text = "", path } = files.find((file) => /\.ml$/i.test(file.path)) ?? {};
      return (path && askGraph(text, { path, files }, entriesOf)) || [];
    },
    start: (options = {}) => new Session(newToplevel(options), options),
    tryOut: (program, examples, steps = EXAMPLE_STEPS, whereabouts = {}) =>
      tryOutOn(newToplevel({ ...whereabouts, limits: { steps }, seed: 0 }), program, examples),
  };
}
