import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Site } from "./site.ts";

/** As course platforms set it. */
export const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox allow-downloads";

/** Course notes on another site than Culprit's, with one frame. */
export class CoursePage {
  #html = "";
  readonly #server: Server = createServer((_, response) =>
    response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "no-store" }).end(this.#html),
  );

  async start(): Promise<this> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  /** Gives the address of the notes. */
  embedding(address: string, sandbox?: string): string {
    const attribute = sandbox === undefined ? "" : `sandbox="${sandbox}"`;
    this.#html = `<!doctype html><iframe src="${address}" ${attribute} width="100%" height="720"></iframe>`;
    return `http://localhost:${(this.#server.address() as AddressInfo).port}/`;
  }
}

/** Makes a site send the CORS header, as GitHub Pages does, until the returned function is called. */
export const allowAnyOrigin = (site: Site): (() => void) =>
  site.override(/./, (response, serve) => {
    response.setHeader("Access-Control-Allow-Origin", "*");
    serve();
  });
