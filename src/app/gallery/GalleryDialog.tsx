import "./gallery.css";
import type { ReactNode } from "react";
import { Dialog } from "../controls/Dialog.tsx";
import { Prose } from "../controls/Prose.tsx";
import { draftOf } from "../formats/draft.ts";
import { closeDialog } from "../state/screen.ts";
import { openSheet } from "../state/sheet.ts";
import type { Example } from "./example.ts";
import { TOPICS } from "./gallery.ts";

function open(example: Example): void {
  openSheet(draftOf(example));
  closeDialog();
}

export function GalleryDialog(): ReactNode {
  return (
    <Dialog title="Gallery" isWide>
      {TOPICS.map(({ title, examples }) => (
        <section key={title} className="topic stack">
          <h3>{title}</h3>
          <ul>
            {examples.map((example) => (
              <li key={example.title}>
                <button type="button" className="example card" onClick={() => open(example)}>
                  <span className="row">
                    <strong>{example.title}</strong>
                    {example.isCompilerRight && <span className="tag push">Compiler is right</span>}
                  </span>
                  <span className="aside">
                    <Prose text={example.note} />
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
