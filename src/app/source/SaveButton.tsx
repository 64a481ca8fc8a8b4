import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { useSheet } from "../state/sheet.ts";
import { saveProgram } from "./files.ts";

export function SaveButton(): ReactNode {
  const label = useSheet(({ others }) => (others ? "Save as a zip" : "Save as a file"));
  return <Button icon={Download} label={label} look="quiet" isIconOnly onClick={saveProgram} />;
}
