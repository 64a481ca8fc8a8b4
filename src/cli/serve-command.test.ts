import { once } from "node:events";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { Installation } from "./testing.ts";

const culprit = new Installation();
beforeAll(() => culprit.build());
afterAll(() => culprit.remove());

async function serve() {
  culprit.write({ "dist/index.html": "<h1>Culprit</h1>", "dist/assets/runtime.wasm": "\0asm" });
  const server = culprit.start(["serve", "--port", "0"]);
  onTestFinished(() => void server.kill());
  const [greeting] = await once(server.stdout, "data");
  return new URL(String(greeting).match(/http:\S+/)[0]);
}

test("says how to build a page that is missing", async () => {
  const { status, stderr } = await culprit.run(["serve", "--port", "0"]);
  expect(status).toBe(2);
  expect(stderr).toContain("npm run build");
});

test("serves the page's folder, and nothing beside it, to this machine only", async () => {
  const url = await serve();
  expect(url.hostname).toBe("127.0.0.1");
  expect(await (await fetch(url)).text()).toBe("<h1>Culprit</h1>");
  expect((await fetch(`${url}assets/runtime.wasm`)).headers.get("content-type")).toBe("application/wasm");
  expect((await fetch(`${url}assets/absent.wasm`)).status).toBe(404);
  expect((await fetch(`${url}package.json`)).status).toBe(404);
});

test("survives a malformed range", async () => {
  const response = await fetch(await serve(), { headers: { range: "bytes=9-2" } });
  expect(await response.text()).toBe("<h1>Culprit</h1>");
});

test("says so when the port is taken", async () => {
  const { port } = await serve();
  const { status, stderr } = await culprit.run(["serve", "--port", port]);
  expect(status).toBe(2);
  expect(stderr).toContain(`port ${port} is in use`);
});
