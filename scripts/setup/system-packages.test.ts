import { expect, test } from "vitest";
import { provideChromium } from "./system-packages.ts";
import { StagedHost } from "./testing.ts";

const INSTALL = "apt-get install -y --no-install-recommends chromium";

function withApt(settings = {}) {
  const host = Object.assign(new StagedHost(), settings);
  host.install("apt-get");
  host.install("sudo");
  return host;
}

test("as root, says what it installs and goes ahead", async () => {
  const host = withApt({ isRoot: true });
  await provideChromium(host);
  expect(host.said.join()).toContain(INSTALL);
  expect(host.calls).toEqual(["apt-get update", INSTALL]);
});

test("at a terminal, uses sudo after a yes", async () => {
  const host = withApt({ confirm: async (question) => question.includes(INSTALL) });
  await provideChromium(host);
  expect(host.calls).toEqual(["sudo apt-get update", `sudo ${INSTALL}`]);
});

test.each([
  ["after a no", async () => false, "Nothing was installed"],
  ["with nobody to ask", undefined, `sudo apt-get update && sudo ${INSTALL}`],
])("runs nothing %s", async (_, confirm, message) => {
  const host = withApt({ confirm });
  await expect(provideChromium(host)).rejects.toThrow(message);
  expect(host.calls).toEqual([]);
});

test("stops at a command that fails", async () => {
  const host = withApt({ isRoot: true });
  host.install("apt-get", "exit 100");
  await expect(provideChromium(host)).rejects.toThrow("This failed: apt-get update");
  expect(host.calls).toHaveLength(1);
});

test("installs no browser where there is one, and never overrules the setting", async () => {
  const host = withApt({ isRoot: true });
  host.install("google-chrome");
  await provideChromium(host);
  host.env.CHROMIUM = "/opt/nothing";
  await expect(provideChromium(host)).rejects.toThrow("/opt/nothing");
  expect(host.calls).toEqual([]);
});
