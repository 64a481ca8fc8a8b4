import { isSandboxed } from "./context.ts";

/**
 * A page without an origin may not start a worker from its own files, but may start one that imports them.
 * The constructor is replaced because the bundler finds workers by the words `new Worker(new URL(…))`.
 */
export function allowWorkersInSandbox(): void {
  if (!isSandboxed()) return;
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      const script = `import ${JSON.stringify(new URL(url, document.baseURI))};`;
      super(`data:text/javascript,${encodeURIComponent(script)}`, options);
    }
  };
}
