import "./rules.css";
import { Ban } from "lucide-react";
import type { ReactNode } from "react";
import { Prose } from "../controls/Prose.tsx";
import { useSheet } from "../state/sheet.ts";
import { forbiddenInWords } from "./forbidden.ts";

/** Tells the exercise's rules before they are broken. */
export function ForbiddenLine(): ReactNode {
  const words = useSheet(({ forbidden = [] }) => forbiddenInWords(forbidden));
  return (
    words && (
      <p className="forbidden-line aside">
        <Ban size="1em" aria-hidden />
        <Prose text={`Not allowed in this exercise: ${words}`} />
      </p>
    )
  );
}
