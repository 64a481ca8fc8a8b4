import type { ReactNode } from "react";

/** A text for people, in which code stands between backticks. Nothing else in it is markup. */
export function Prose({ text }: { text: string }): ReactNode {
  const parts = text.split(/`([^`]+)`/);
  return (
    <span className="prose">
      {/* biome-ignore lint/suspicious/noArrayIndexKey: the parts have no identity but their order. */}
      {parts.map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}
    </span>
  );
}
