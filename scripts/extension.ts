import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build, mergeConfig } from "vite";
import manifest from "../editors/vscode/manifest.json" with { type: "json" };
import project from "../package.json" with { type: "json" };
import { licenceNotices } from "../src/app/build/licence-notices.ts";
import command from "../vite.cli.config.ts";

// Builds the VS Code extension: its client, and the command with every package bundled in.

/** Fetched when needed, since it would double the time of `npm ci`. */
const PACKER = "@vscode/vsce@3.9.2";
/** The model's runtime loads these from its own folder. */
const RUNTIME_FILES = ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"];

const folder = mkdtempSync(join(tmpdir(), "culprit-extension-"));
const output = resolve(`culprit-${project.version}.vsix`);
const notices = licenceNotices();
const bundled = { configFile: false, logLevel: "warn", publicDir: false, ssr: { noExternal: true } } as const;

try {
  await build(
    mergeConfig(command, {
      ...bundled,
      plugins: [notices.collect()],
      build: { outDir: join(folder, "dist-cli"), emptyOutDir: false },
    }),
  );
  await build({
    ...bundled,
    plugins: [notices.collect(), notices.emit()],
    build: {
      ssr: "editors/vscode/extension.ts",
      outDir: folder,
      emptyOutDir: false,
      emitAssets: true,
      rolldownOptions: { external: ["vscode"], output: { format: "cjs", entryFileNames: manifest.main } },
    },
  });
  for (const name of RUNTIME_FILES)
    copyFileSync(join("node_modules/onnxruntime-web/dist", name), join(folder, "dist-cli", name));
  for (const path of project.files.filter((each) => each.startsWith("public/")))
    cpSync(path, join(folder, path), { recursive: true });
  copyFileSync("public/icon-192.png", join(folder, manifest.icon));
  copyFileSync("editors/vscode/README.md", join(folder, "README.md"));
  copyFileSync("LICENSE", join(folder, "LICENSE"));
  writeFileSync(
    join(folder, "package.json"),
    JSON.stringify({ ...manifest, version: project.version, files: ["**"] }),
  );
  const pack = ["package", "--no-dependencies", "--allow-missing-repository", "--out", output];
  execFileSync("npx", ["--yes", PACKER, ...pack], { cwd: folder, stdio: "inherit" });
} finally {
  rmSync(folder, { recursive: true });
}
