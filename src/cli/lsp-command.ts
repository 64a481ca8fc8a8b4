import { createConnection } from "vscode-languageserver/node";
import { version } from "../../package.json";
import { serveLanguage } from "../lsp/server.ts";
import { MODEL_FOLDER } from "./installation.ts";
import { projectAround } from "./project-around.ts";
import { RunnerThread } from "./worker/runner-thread.ts";
import { engineInThread } from "./worker/thread.ts";

export interface LspOptions {
  fixes: boolean;
  besideOcamlLsp?: boolean;
}

/** `culprit lsp`: serves until the editor says to exit, or closes the pipe. */
export function lspCommand({ fixes, besideOcamlLsp = false }: LspOptions): void {
  const runner = new RunnerThread();
  serveLanguage(createConnection(process.stdin, process.stdout), {
    engine: engineInThread(MODEL_FOLDER, (...trial) => runner.call((api) => api.tryOut(...trial))),
    projectAround,
    offersFixes: fixes && __OFFERS_FIXES__,
    isBesideOcamlLsp: besideOcamlLsp,
    version,
  });
}
