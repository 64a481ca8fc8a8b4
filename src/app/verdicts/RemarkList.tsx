import type { ReactNode } from "react";

interface Props<Item> {
  label: string;
  /** The label, by default. */
  title?: string;
  items: readonly Item[];
  /** An item's place, and what is said of it. */
  children(item: Item): ReactNode;
}

const MOST_SHOWN = 20;

/** A card of remarks, or nothing if there are none. */
export function RemarkList<Item>({ label, title = label, items, children }: Props<Item>): ReactNode {
  if (items.length === 0) return null;
  return (
    <section className="card padded stack" aria-label={label}>
      <h2>{title}</h2>
      {items.slice(0, MOST_SHOWN).map((item) => (
        <div key={JSON.stringify(item)} className="linked">
          {children(item)}
        </div>
      ))}
      {items.length > MOST_SHOWN && <p className="aside">And {items.length - MOST_SHOWN} more.</p>}
    </section>
  );
}
