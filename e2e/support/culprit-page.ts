import { readFile } from "node:fs/promises";
import { expect, type Locator, type Page } from "@playwright/test";
import { encodeLink, type Link } from "../../src/app/formats/link.ts";

const PATIENCE = { timeout: 120_000 };

/** The page, in a user's terms. */
export class CulpritPage {
  readonly page: Page;
  readonly url: string;
  readonly editor: Locator;
  readonly blame: Locator;
  readonly underline: Locator;
  readonly suspects: Locator;

  constructor(page: Page, url: string) {
    this.page = page;
    this.url = url;
    this.editor = page.getByRole("textbox", { name: /^OCaml program/ });
    this.blame = page.locator(".cm-blame");
    this.underline = page.locator(".cm-compiler-error");
    this.suspects = page.getByRole("list", { name: "Suspects" }).getByRole("button");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  region(name: string): Locator {
    return this.page.getByRole("region", { name, exact: true });
  }

  async visit(link?: Link): Promise<void> {
    await this.page.goto(this.url + (link ? await encodeLink(link) : ""));
  }

  /** Opens the page on a program, and waits for all of its diagnosis. */
  async open(source: string): Promise<void> {
    await this.visit({ view: "playground", program: { title: "", source } });
    await this.diagnosed();
  }

  async diagnosed(stage = "complete"): Promise<void> {
    await expect(this.page.locator(".app")).toHaveAttribute("data-stage", stage, PATIENCE);
  }

  /** Replaces an editor's text by pasting. */
  async paste(text: string, editor: Locator = this.editor): Promise<void> {
    await editor.focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await editor.evaluate((element, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async diagnose(source: string): Promise<void> {
    await this.paste(source);
    await this.diagnosed();
  }

  /** Only for programs short enough to be drawn whole. */
  async expectText(text: string, editor: Locator = this.editor): Promise<void> {
    await expect.poll(async () => (await editor.locator(".cm-line").allTextContents()).join("\n")).toBe(text);
  }

  /** The numbers of the lines that have a mark. */
  linesOf(marks: Locator): Promise<number[]> {
    return marks.evaluateAll((elements) => {
      const lines = elements.flatMap((element) => element.closest(".cm-line") ?? []);
      return [...new Set(lines)].map((line) => [...(line.parentElement?.children ?? [])].indexOf(line) + 1);
    });
  }

  async setThreshold(threshold: number): Promise<void> {
    await this.page.getByRole("slider", { name: "Threshold" }).fill(String(threshold));
  }

  /** Clicks a radio button or a checkbox in the settings. */
  async choose(label: string): Promise<void> {
    await this.button("Settings").click();
    await this.page.getByRole("dialog").getByLabel(label, { exact: true }).click();
    await this.button("Close").click();
  }

  async showFixes(): Promise<void> {
    await this.button("Give me a hint").click();
    await this.button(/^Show (the fix|\d fixes)$/).click();
  }

  async pickFile(button: string, name: string, content: string | Buffer): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  }

  /** Drops files or folders from the disk on the editor. */
  async drop(...files: string[]): Promise<void> {
    const { x = 0, y = 0 } = (await this.page.locator(".cm-editor").first().boundingBox()) ?? {};
    const devtools = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"] as const) {
      await devtools.send("Input.dispatchDragEvent", { type, x: x + 80, y: y + 20, data });
    }
  }

  tab(name: string | RegExp): Locator {
    return this.page.getByRole("tab", { name, exact: true });
  }

  async savedFile(button: Locator): Promise<{ name: string; text: string }> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  /** The address in an open dialog, once it has been made. */
  async linkShown(label = "Link"): Promise<string> {
    const field = this.page.getByRole("textbox", { name: label, exact: true });
    await expect(field).toHaveValue(/#v\d\./);
    return field.inputValue();
  }
}
