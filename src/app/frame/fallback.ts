// A sandboxed page may load modules only from a host that allows it with a CORS header. This is built as a
// classic script, which needs none, and shows the link's programs when the page's own code has been refused.

import { decodeLink, encodeLink, type Link } from "../formats/link.ts";
import { titleOf } from "../formats/program.ts";
import { isFramed, isSandboxed } from "./context.ts";
import styles from "./fallback.css?inline";

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Without their notes, which would give the answers away. */
function listing(link: Link): Node[] {
  return ("deck" in link ? link.deck.programs : [link.program]).flatMap((program) => [
    element("h2", {}, titleOf(program)),
    element("pre", {}, program.source),
    ...(program.expected ? [element("h3", {}, "Expected types"), element("pre", {}, program.expected)] : []),
    ...(program.examples ? [element("h3", {}, "Examples"), element("pre", {}, program.examples)] : []),
  ]);
}

function wayOut(address: string): Node[] {
  const field = element("input", { readOnly: true, value: address, onfocus: () => field.select() });
  const anchor = element("a", { href: address, target: "_blank", rel: "noopener" }, "Open in full");
  // A tab that a sandbox opens may be sandboxed too, and so may the next.
  return isFramed()
    ? [
        element("p", {}, "Culprit cannot run inside this page.", anchor),
        element("label", {}, "If that opens nothing, copy this address into a new tab.", field),
      ]
    : [
        element(
          "label",
          {},
          "Culprit cannot run in a tab that your course page opened. Copy this address into a new one.",
          field,
        ),
      ];
}

async function show(): Promise<void> {
  const { content: link, problem } = location.hash ? await decodeLink(location.hash) : {};
  const fragment = link
    ? await encodeLink(link.view === "compact" ? { ...link, view: "playground" } : link)
    : "";
  const main = element(
    "main",
    { className: "fallback" },
    element("header", {}, ...wayOut(location.origin + location.pathname + fragment)),
    ...(link ? listing(link) : []),
    ...(problem ? [element("p", {}, problem)] : []),
  );
  document.getElementById("root")?.replaceChildren(element("style", {}, styles), main);
}

if (isSandboxed()) document.querySelector("script[type=module]")?.addEventListener("error", show);
