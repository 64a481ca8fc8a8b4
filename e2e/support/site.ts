import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { policyHeader } from "../../src/app/build/security-policy.ts";

export const DIST: string = fileURLToPath(new URL("../../dist", import.meta.url));
const SUB_PATH = "/course/culprit/";
const DEPLOYMENT = new RegExp(`^${SUB_PATH}(exam/)?`);

/** Answers in the server's place. `serve` gives the usual answer. */
type Handler = (response: ServerResponse, serve: () => void) => void;

/** A static host on loopback that serves a build at `url` and at `exam/` below it, and can be made to misbehave. */
export class Site {
  /** The build being served. */
  folder: string = DIST;
  url = "";
  readonly requested: string[] = [];
  readonly #overrides = new Map<RegExp, Handler>();
  readonly #server: Server = createServer((request, response) => this.#answer(request, response));

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${SUB_PATH}`;
    return this;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Handles the paths that match, until the returned function is called. */
  override(paths: RegExp, handler: Handler): () => void {
    this.#overrides.set(paths, handler);
    return () => this.#overrides.delete(paths);
  }

  #answer(request: IncomingMessage, response: ServerResponse): void {
    const [path = ""] = (request.url ?? "").split("?");
    this.requested.push(path);
    const serve = (): void => {
      if (!DEPLOYMENT.test(path)) {
        response.writeHead(404).end();
        return;
      }
      // As a header, the policy binds the workers too.
      response.setHeader("Content-Security-Policy", policyHeader(new URL(this.url).origin));
      request.url = path.replace(DEPLOYMENT, "/");
      sirv(this.folder, { dev: true, etag: true })(request, response);
    };
    const [, handler] = [...this.#overrides].find(([paths]) => paths.test(path)) ?? [];
    if (handler) handler(response, serve);
    else serve();
  }
}
