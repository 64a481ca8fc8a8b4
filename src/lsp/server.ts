import { isDeepStrictEqual } from "node:util";
import {
  CodeActionKind,
  type Connection,
  type Diagnostic,
  TextDocumentSyncKind,
  TextDocuments,
  type WorkspaceEditClientCapabilities,
} from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Supervisor } from "../analysis/supervisor/supervisor.ts";
import { type Finding, findingsOf, isOnLinesOf } from "./findings.ts";
import { LiveDiagnoses, type Result } from "./live.ts";
import type { Settings } from "./settings.ts";
import { type FindProject, fileOf } from "./workspace.ts";

export interface Host extends Settings {
  engine: Supervisor;
  /** `opened`: the folders that the editor has open. */
  projectAround(file: string, opened: readonly string[]): ReturnType<FindProject>;
  version: string;
}

export function serveLanguage(connection: Connection, host: Host): void {
  const documents = new TextDocuments(TextDocument);
  let opened: string[] = [];
  const findProject: FindProject = (file) => host.projectAround(file, opened);
  const live = new LiveDiagnoses(host.engine, findProject, host.offersFixes ? "complete" : "blamed");
  let editing: WorkspaceEditClientCapabilities | undefined;
  let published = new Map<string, Diagnostic[]>();

  const findingsIn = (results: Iterable<Result>): Finding[] =>
    [...results].flatMap(({ answer, texts }) => findingsOf(answer, texts, host, editing));

  /** A file shows its own findings, and those of other files whose cause lies in it. */
  function publish(): void {
    const next = new Map([...live.results.keys()].map((uri): [string, Diagnostic[]] => [uri, []]));
    for (const { uri, ...diagnostic } of findingsIn(live.results.values()).flatMap(
      (each) => each.diagnostics,
    ))
      next.set(uri, [...(next.get(uri) ?? []), diagnostic]);
    for (const uri of new Set([...published.keys(), ...next.keys()]))
      if (!isDeepStrictEqual(published.get(uri), next.get(uri)))
        void connection.sendDiagnostics({ uri, diagnostics: next.get(uri) ?? [] });
    published = next;
  }

  const allBut = ({ uri }: TextDocument): TextDocument[] =>
    documents.all().filter((each) => each.uri !== uri);

  live.on("result", publish);
  documents.onDidChangeContent(({ document }) => live.update([document, ...allBut(document)]));
  documents.onDidClose(({ document }) => live.update(allBut(document)));
  connection.onDidChangeWatchedFiles(() => live.update(documents.all()));

  connection.onInitialize(({ capabilities, workspaceFolders }) => {
    opened = (workspaceFolders ?? []).flatMap((folder) => fileOf(folder) ?? []);
    editing = capabilities.workspace?.workspaceEdit;
    return {
      serverInfo: { name: "Culprit", version: host.version },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        codeActionProvider: host.offersFixes && { codeActionKinds: [CodeActionKind.QuickFix] },
      },
    };
  });

  connection.onCodeAction(async ({ textDocument: { uri }, range }) => {
    const version = documents.get(uri)?.version;
    const results = await live.current(uri);
    if (!host.offersFixes || documents.get(uri)?.version !== version) return [];
    return findingsIn(results).flatMap((each) => (isOnLinesOf(each, { uri, range }) ? each.actions : []));
  });

  documents.listen(connection);
  connection.listen();
}
