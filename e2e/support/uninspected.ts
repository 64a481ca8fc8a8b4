import type { Browser, CDPSession } from "@playwright/test";

export interface UninspectedPage {
  evaluate(expression: string): Promise<unknown>;
  /** The live JavaScript heaps and buffers of the page and its workers. WebAssembly's memory is not among them. */
  bytesHeld(): Promise<number>;
  close(): Promise<void>;
}

type Ask = <Result>(method: string, params?: object) => Promise<Result>;

async function attach(devtools: CDPSession, targetId: string): Promise<{ ask: Ask; sessionId: string }> {
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId, flatten: false });
  const ask: Ask = async (method, params) => {
    const answer = new Promise<string>((resolve) => {
      devtools.on("Target.receivedMessageFromTarget", function hear(event) {
        if (event.sessionId !== sessionId || !JSON.parse(event.message).id) return;
        devtools.off("Target.receivedMessageFromTarget", hear);
        resolve(event.message);
      });
    });
    await devtools.send("Target.sendMessageToTarget", {
      sessionId,
      message: JSON.stringify({ id: 1, method, params }),
    });
    const { result, error } = JSON.parse(await answer);
    if (error || result.exceptionDetails) throw new Error(JSON.stringify(error ?? result.exceptionDetails));
    return result;
  };
  return { ask, sessionId };
}

async function bytesHeldBy(devtools: CDPSession, targetId: string): Promise<number> {
  const { ask, sessionId } = await attach(devtools, targetId);
  await ask("HeapProfiler.collectGarbage");
  const heap = await ask<{ usedSize: number; backingStorageSize: number }>("Runtime.getHeapUsage");
  await devtools.send("Target.detachFromTarget", { sessionId });
  return heap.usedSize + heap.backingStorageSize;
}

/**
 * Opens a page that Playwright leaves alone. In a worker that it inspects, every exception records a
 * stack trace, and OCaml throws so many that long programs take many times longer to check.
 */
export async function openUninspected(
  browser: Browser,
  url: string,
  firstScript = "",
): Promise<UninspectedPage> {
  const devtools = await browser.newBrowserCDPSession();
  const { browserContextId } = await devtools.send("Target.createBrowserContext");
  const { targetId } = await devtools.send("Target.createTarget", {
    url: "about:blank",
    browserContextId,
    width: 1280,
    height: 800,
  });
  const { ask } = await attach(devtools, targetId);
  await ask("Page.enable");
  await ask("Page.addScriptToEvaluateOnNewDocument", { source: firstScript });
  await ask("Page.navigate", { url });
  return {
    async evaluate(expression) {
      const settings = { expression, awaitPromise: true, returnByValue: true };
      return (await ask<{ result?: { value?: unknown } }>("Runtime.evaluate", settings)).result?.value;
    },
    async bytesHeld() {
      // A worker answers only while its page reports it.
      await ask("Target.setAutoAttach", { autoAttach: true, waitForDebuggerOnStart: false });
      let bytes = 0;
      for (const target of (await devtools.send("Target.getTargets")).targetInfos) {
        if (target.browserContextId === browserContextId && /^(page|worker)$/.test(target.type))
          bytes += await bytesHeldBy(devtools, target.targetId);
      }
      await ask("Target.setAutoAttach", { autoAttach: false, waitForDebuggerOnStart: false });
      return bytes;
    },
    close: async () => void (await devtools.send("Target.disposeBrowserContext", { browserContextId })),
  };
}
