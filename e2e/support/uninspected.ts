import type { Browser } from "@playwright/test";

export interface UninspectedPage {
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

/**
 * Opens a page that Playwright leaves alone. In a worker that it inspects, every exception records a
 * stack trace, and OCaml throws so many that long programs take many times longer to check.
 */
export async function openUninspected(browser: Browser, url: string): Promise<UninspectedPage> {
  const devtools = await browser.newBrowserCDPSession();
  const { browserContextId } = await devtools.send("Target.createBrowserContext");
  const { targetId } = await devtools.send("Target.createTarget", { url: "about:blank", browserContextId });
  const { sessionId } = await devtools.send("Target.attachToTarget", { targetId, flatten: false });

  async function ask(method: string, params: object): Promise<{ result?: { value?: unknown } }> {
    const answer = new Promise<string>((resolve) => {
      devtools.once("Target.receivedMessageFromTarget", ({ message }) => resolve(message));
    });
    await devtools.send("Target.sendMessageToTarget", {
      sessionId,
      message: JSON.stringify({ id: 1, method, params }),
    });
    const { result, error } = JSON.parse(await answer);
    if (error || result.exceptionDetails) throw new Error(JSON.stringify(error ?? result.exceptionDetails));
    return result;
  }

  await ask("Page.navigate", { url });
  return {
    evaluate: async (expression) =>
      (await ask("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true })).result?.value,
    close: async () => void (await devtools.send("Target.disposeBrowserContext", { browserContextId })),
  };
}
