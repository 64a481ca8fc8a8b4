import type { Endpoint } from "comlink";
import { serveEngine } from "../../analysis/engine/serve.ts";

serveEngine(self as Endpoint);
