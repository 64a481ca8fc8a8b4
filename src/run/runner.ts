import type { Start } from "../compiler/bundle.ts";
import { PhraseCompiler } from "./compiler/compiler.ts";
import { EXAMPLE_STEPS } from "./limits.ts";
import { libraryOf } from "./machine/unit.ts";
import type { Runner, SessionOptions } from "./results.ts";
import { Session } from "./session.ts";
import { Toplevel } from "./toplevel.ts";
import { tryOutOn } from "./trials.ts";

/** From what `checker/runner/build.sh` has built. */
export function runnerFrom(start: Start, libraryTexts: Record<string, string>): Runner {
  const library = libraryOf(libraryTexts);
  let compiler = new PhraseCompiler(start);

  function newToplevel(options: SessionOptions): Toplevel {
    if (compiler.isWorn) compiler = new PhraseCompiler(start);
    return new Toplevel(compiler, library, options);
  }

  return {
    start: (options = {}) => new Session(newToplevel(options), options),
    tryOut: (program, examples, steps = EXAMPLE_STEPS) =>
      tryOutOn(newToplevel({ limits: { steps }, seed: 0 }), program, examples),
  };
}
