import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { findChromium } from "./chromium.ts";

const PATH = mkdtempSync(join(tmpdir(), "culprit-"));
writeFileSync(join(PATH, "chromium"), "", { mode: 0o644 });
for (const name of ["google-chrome", "nightly"]) writeFileSync(join(PATH, name), "", { mode: 0o755 });
afterAll(() => rmSync(PATH, { recursive: true }));

test("takes the first usual name on PATH that can be run", () => {
  expect(findChromium({ PATH })).toBe(join(PATH, "google-chrome"));
});

test("prefers the setting, as a name or a path", () => {
  expect(findChromium({ PATH, CHROMIUM: "nightly" })).toBe(join(PATH, "nightly"));
  expect(findChromium({ CHROMIUM: join(PATH, "nightly") })).toBe(join(PATH, "nightly"));
});

test("does not fall back when the setting is wrong", () => {
  expect(findChromium({ PATH, CHROMIUM: "absent" })).toBeUndefined();
});
