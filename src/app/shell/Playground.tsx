import "./shell.css";
import { type ReactNode, useEffect } from "react";
import { saveProgram } from "../source/files.ts";
import { SourcePane } from "../source/SourcePane.tsx";
import { Header } from "./Header.tsx";
import { Panels } from "./Panels.tsx";
import { StatusBar } from "./StatusBar.tsx";

function saveOnShortcut(event: KeyboardEvent): void {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  event.preventDefault();
  saveProgram();
}

export function Playground(): ReactNode {
  useEffect(() => {
    addEventListener("keydown", saveOnShortcut);
    return () => removeEventListener("keydown", saveOnShortcut);
  }, []);
  return (
    <>
      <Header />
      <main className="workspace">
        <SourcePane />
        <Panels />
      </main>
      <StatusBar />
    </>
  );
}
