import { type Endpoint, expose, wrap } from "comlink";
import { loadCompiler } from "../../compiler/load.ts";
import { Checker } from "../../project/checker.ts";
import { Libraries } from "../../project/libraries.ts";
import type { Model } from "../../rank/network/model.ts";
import { diagnose, diagnosisOf } from "../diagnose.ts";
import { hoverAt } from "../hover.ts";
import { sentenceAt } from "../sentence-at.ts";
import { witnessAt } from "../witness.ts";
import type { Engine, Host, Job } from "./api.ts";
import { Pace } from "./pace.ts";

class Abandoned extends Error {}
class ModelFault extends Error {}

/** Makes this worker the engine of the `Supervisor` at the other end, whose model it uses unless it has its own. */
export function serveEngine(endpoint: Endpoint, ownModel?: Model): void {
  const host = wrap<Host>(endpoint);
  const pace = new Pace((size) => void host.pulse(size));
  const checker = new Checker(loadCompiler(pace.watcher));
  const read: Host["readLibrary"] = (name) => host.readLibrary(name).finally(() => pace.pulse());
  const workshop = { checker, libraries: new Libraries(read, { interfaces: checker.compiler.interfaces }) };
  let isAbandoned = false;

  const model: Model = {
    async predict(positions) {
      // A run of the model is sure to end.
      if (ownModel) pace.pulse(Infinity);
      try {
        return await (ownModel ?? host).predict(positions);
      } catch (error) {
        throw new ModelFault((error as Error).message);
      } finally {
        pace.pulse();
      }
    },
  };

  const tryOut: Host["tryOut"] = (...trial) => host.tryOut(...trial).finally(() => pace.pulse());

  async function pause(): Promise<void> {
    await pace.pause();
    if (isAbandoned) throw new Abandoned();
  }

  async function run({ request, until, withoutModel }: Job): Promise<string | undefined> {
    isAbandoned = false;
    pace.pulse();
    const tools = { ...workshop, model: withoutModel ? undefined : model, pause, tryOut };
    try {
      for await (const progress of diagnose(request, tools)) {
        await host.report(progress);
        if (progress.stage === until || isAbandoned) break;
      }
    } catch (error) {
      if (error instanceof ModelFault) return error.message;
      if (!(error instanceof Abandoned)) throw error;
    }
    return undefined;
  }

  const engine: Engine = {
    version: () => checker.compiler.version,
    diagnose: run,
    abandon() {
      isAbandoned = true;
    },
    check: (request) => diagnosisOf(request, workshop, "checked"),
    hover: (source, offset, whereabouts) => hoverAt(workshop, { ...whereabouts, source }, offset),
    sentenceAt: (source, offset) => sentenceAt(checker.compiler, source, offset),
    witnessAt: (request, place) => witnessAt(workshop, request, place),
  };
  expose(engine, endpoint);
}
