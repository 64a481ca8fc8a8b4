import { type ExtensionContext, workspace } from "vscode";
import { LanguageClient, TransportKind } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

/** The server runs on the editor's own Node. */
async function restart(context: ExtensionContext): Promise<void> {
  await deactivate();
  const settings = workspace.getConfiguration("culprit");
  const args = [
    "lsp",
    ...(settings.get("fixes") ? [] : ["--no-fixes"]),
    ...(settings.get("besideOcamlLsp") ? ["--beside-ocaml-lsp"] : []),
  ];
  const module = context.asAbsolutePath("dist-cli/culprit.js");
  // Other schemes show old versions of a file, as in a diff.
  const documentSelector = ["file", "untitled"].flatMap((scheme) =>
    ["ocaml", "ocaml.interface"].map((language) => ({ scheme, language })),
  );
  client = new LanguageClient(
    "culprit",
    "Culprit",
    { module, args, transport: TransportKind.stdio },
    {
      documentSelector,
      synchronize: { fileEvents: projectFiles },
    },
  );
  await client.start();
}

const projectFiles = workspace.createFileSystemWatcher("**/{*.ml,*.mli,*.mll,*.mly,dune}");

export function activate(context: ExtensionContext): Promise<void> {
  let started = restart(context);
  context.subscriptions.push(
    projectFiles,
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("culprit")) started = started.finally(() => restart(context));
    }),
  );
  return started;
}

export async function deactivate(): Promise<void> {
  await client?.dispose();
  client = undefined;
}
