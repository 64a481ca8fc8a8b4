import type { ReactNode } from "react";
import { useSheet } from "../state/sheet.ts";

/** The expected types are part of the exercise, so practice only shows them. */
export function ExpectedLine(): ReactNode {
  const expected = useSheet((sheet) => sheet.expected.trim());
  return (
    expected && (
      <p className="legend expected-line">
        Expected: <code>{expected}</code>
      </p>
    )
  );
}
