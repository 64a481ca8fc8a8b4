import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import {
  type ClientCapabilities,
  type CodeAction,
  createProtocolConnection,
  type Diagnostic,
  type ProtocolConnection,
  type PublishDiagnosticsParams,
  type Range,
} from "vscode-languageserver/node";
import type { Installation } from "../cli/testing.ts";

const PATIENCE = { timeout: 60_000 };

/** For tests: a bare client of the real server. */
export class Editor {
  /** All that the server has published, in order. */
  readonly published: PublishDiagnosticsParams[] = [];
  readonly #connection: ProtocolConnection;
  readonly #folder: string;
  readonly #versions = new Map<string, number>();

  constructor(culprit: Installation, options: string[] = [], capabilities: ClientCapabilities = {}) {
    const server = culprit.start(["lsp", "--stdio", ...options]);
    onTestFinished(() => void server.kill());
    this.#folder = culprit.folder;
    this.#connection = createProtocolConnection(server.stdout, server.stdin);
    this.#connection.onNotification(
      "textDocument/publishDiagnostics",
      (each) => void this.published.push(each),
    );
    this.#connection.listen();
    void this.#connection.sendRequest("initialize", { processId: null, rootUri: null, capabilities });
  }

  uriOf(path: string): string {
    return path.includes(":") ? path : pathToFileURL(join(this.#folder, path)).href;
  }

  /** Opens the file with this text, or replaces its text. Nothing is saved. */
  type(path: string, text: string): void {
    const version = (this.#versions.get(path) ?? 0) + 1;
    this.#versions.set(path, version);
    void this.#connection.sendNotification(`textDocument/${version === 1 ? "didOpen" : "didChange"}`, {
      textDocument: { uri: this.uriOf(path), languageId: "ocaml", version, text },
      contentChanges: [{ text }],
    });
  }

  close(path: string): void {
    this.#versions.delete(path);
    const textDocument = { uri: this.uriOf(path) };
    void this.#connection.sendNotification("textDocument/didClose", { textDocument });
  }

  actionsOn(path: string, line: number): Promise<CodeAction[]> {
    const range: Range = { start: { line, character: 0 }, end: { line, character: 0 } };
    return this.#connection.sendRequest("textDocument/codeAction", {
      textDocument: { uri: this.uriOf(path) },
      range,
      context: { diagnostics: [] },
    });
  }

  /** Waits until the file shows this many. */
  async diagnostics(path: string, count: number): Promise<Diagnostic[]> {
    const shown = (): Diagnostic[] | undefined =>
      this.published.findLast(({ uri }) => uri === this.uriOf(path))?.diagnostics;
    await expect.poll(shown, PATIENCE).toHaveLength(count);
    return shown() ?? [];
  }
}
