import { type ReactNode, useEffect, useState } from "react";

/** Typing is not interrupted by a verdict on each half-written line. */
const CALM_MS = 700;

/** Has screen readers say a text once it has stopped changing. */
export function Announcer({ text }: { text: string }): ReactNode {
  const [spoken, setSpoken] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(text), CALM_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p className="announcer unseen" role="status">
      {spoken}
    </p>
  );
}
