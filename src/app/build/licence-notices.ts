import { readFileSync } from "node:fs";
import license from "rollup-plugin-license";
import type { Plugin } from "vite";

/** What the page carries that is no JavaScript module, or whose package has no licence file. */
const WRITTEN_NOTICES = {
  Culprit: "../../../LICENSE",
  "OCaml and js_of_ocaml": "licences/ocaml.txt",
  "OCaml libraries": "licences/ocaml-libraries.txt",
  "ONNX Runtime": "licences/onnxruntime.txt",
  Inter: "../../../node_modules/@fontsource-variable/inter/LICENSE",
  "JetBrains Mono": "../../../node_modules/@fontsource-variable/jetbrains-mono/LICENSE",
  "Workbox (the service worker)": "../../../node_modules/workbox-core/LICENSE",
  "GNU Lesser General Public License 2.1": "licences/lgpl-2.1.txt",
};

const section = (title: string, text: string): string =>
  `${title}\n${"=".repeat(title.length)}\n\n${text.trim()}\n`;

/** `collect` notes the packages in one bundle (the page's or a worker's); `emit` writes `licences.txt`. */
export function licenceNotices(): { collect(): Plugin; emit(): Plugin } {
  const packages = new Map<string, string>();
  return {
    collect: () => ({
      ...(license({
        thirdParty(dependencies) {
          for (const { name, version, license: kind, licenseText } of dependencies) {
            packages.set(`${name} ${version}`, licenseText ?? `Licence: ${kind}`);
          }
        },
      }) as Plugin),
      apply: "build",
    }),
    emit: () => ({
      name: "culprit:licence-notices",
      generateBundle() {
        const written = Object.entries(WRITTEN_NOTICES).map(([title, path]) =>
          section(title, readFileSync(new URL(path, import.meta.url), "utf8")),
        );
        const bundled = [...packages].sort().map(([title, text]) => section(title, text));
        // The byte-order mark tells browsers the encoding on hosts that name none.
        const source = `\uFEFF${[...written, ...bundled].join("\n\n")}`;
        this.emitFile({ type: "asset", fileName: "licences.txt", source });
      },
    }),
  };
}
