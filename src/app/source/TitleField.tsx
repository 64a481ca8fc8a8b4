import type { ReactNode } from "react";
import { editSheet, useSheet } from "../state/sheet.ts";

export function TitleField(): ReactNode {
  const title = useSheet((sheet) => sheet.title);
  return (
    <input
      className="field seamless"
      aria-label="Program title"
      placeholder="Untitled"
      spellCheck={false}
      value={title}
      onChange={({ target }) => editSheet({ title: target.value })}
    />
  );
}
