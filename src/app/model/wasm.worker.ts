import * as runtime from "onnxruntime-web/wasm";
import { serveNetwork } from "./serve.ts";

serveNetwork(runtime, "wasm");
