import type { Plugin } from "vite";

/** Nothing runs or is fetched but the page's own files. */
export const CONTENT_SECURITY_POLICY: string = [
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

/** Puts the policy in the page itself, since many static hosts cannot send headers. It binds no worker there. */
export const securityPolicy = (): Plugin => ({
  name: "culprit:security-policy",
  // The development server injects inline scripts.
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: { "http-equiv": "Content-Security-Policy", content: CONTENT_SECURITY_POLICY },
      injectTo: "head-prepend",
    },
  ],
});
