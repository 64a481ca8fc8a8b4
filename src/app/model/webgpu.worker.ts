import * as runtime from "onnxruntime-web/webgpu";
import { serveNetwork } from "./serve.ts";

serveNetwork(runtime, "webgpu");
