import type { Plugin } from "vite";

/** The lessons are plain texts, which the page shows. */
const WORKERS_OWN =
  /\/(checker\/build|src\/(compiler|evidence|repairs|explain(?!\/lessons\/)|run\/witness))\/|\/onnxruntime-web\/.*\.m?js$/;

/** Fails the build if the page's own scripts import what only its workers should run. */
export const lightPage = (): Plugin => ({
  name: "culprit:light-page",
  apply: "build",
  buildEnd(error) {
    const stray = error ? undefined : [...this.getModuleIds()].find((id) => WORKERS_OWN.test(id));
    if (stray) this.error(`The page imports ${stray}, which belongs in a worker.`);
  },
});
