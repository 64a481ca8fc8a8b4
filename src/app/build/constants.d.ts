// Set by `define` in vite.config.ts.

/** False if the course built this deployment with `CULPRIT_FIXES=off`. */
declare const __OFFERS_FIXES__: boolean;

/** The size of onnxruntime's WebAssembly file for each back end. */
declare const __RUNTIME_BYTES__: { wasm: number; webgpu: number };
