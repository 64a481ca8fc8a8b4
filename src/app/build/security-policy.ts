import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/** Nothing runs or is fetched but the page's own files. */
const POLICY: string = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // CodeMirror writes its base styles into a <style> element.
  "style-src 'self' 'unsafe-inline'",
  // A sandboxed frame has no origin, and can start only a worker that is written out in its address.
  "worker-src 'self' data:",
  "connect-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In a sandboxed frame, WebKit takes `'self'` to mean nothing, so there the page's own site is named too. */
const APPLY_POLICY = `document.head.prepend(Object.assign(document.createElement("meta"), {
  httpEquiv: "Content-Security-Policy",
  content: "${POLICY}".replaceAll("'self'", origin === "null" ? "'self' " + location.origin : "'self'"),
}));`;

/** The policy as a header, for the site at `origin`. */
export const policyHeader = (origin: string): string =>
  POLICY.replaceAll("'self'", `'self' ${origin}`).replace(
    "script-src",
    `script-src 'sha256-${createHash("sha256").update(APPLY_POLICY).digest("base64")}'`,
  );

/** Puts the policy in the page itself, since many static hosts cannot send headers. It binds no worker there. */
export const securityPolicy = (): Plugin => ({
  name: "culprit:security-policy",
  // The development server injects inline scripts.
  apply: "build",
  transformIndexHtml: () => [{ tag: "script", children: APPLY_POLICY, injectTo: "head-prepend" }],
});
