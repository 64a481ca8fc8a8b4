import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { join } from "node:path";
import open from "open";
import sirv from "sirv";
import { UsageError } from "./exit-status.ts";
import { PAGE_FOLDER } from "./installation.ts";

export interface ServeOptions {
  port: number;
  host: string;
  open?: boolean;
}

/** `culprit serve`: serves the built page as any static host would, until interrupted. */
export async function serveCommand(options: ServeOptions): Promise<void> {
  const { host, port } = options;
  if (!existsSync(join(PAGE_FOLDER, "index.html"))) {
    throw new UsageError("the page has not been built. Run `npm run build` first.");
  }
  // `dev` looks at the disk on each request, so that a rebuilt page is served without a restart.
  const sendFile = sirv(PAGE_FOLDER, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The page asks for no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    sendFile(request, response);
  });
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new UsageError(
      code === "EADDRINUSE"
        ? `port ${port} is in use. Choose another with --port.`
        : `cannot serve: ${message}`,
    );
  }
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  console.log(`Culprit's playground is at ${url} (Ctrl+C stops it)`);
  if (options.open)
    await open(url).catch(() => console.error("No browser could be opened: visit it yourself."));
}
