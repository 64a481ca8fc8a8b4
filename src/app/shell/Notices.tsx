import { X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { dismiss, useNotices } from "../state/notices.ts";

const PASSING_MS = 15_000;

export function Notices(): ReactNode {
  const { notices } = useNotices();
  useEffect(() => {
    const timers = notices
      .filter(({ isLasting }) => !isLasting)
      .map(({ id }) => setTimeout(dismiss, PASSING_MS, id));
    return () => timers.forEach(clearTimeout);
  }, [notices]);
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      {notices.map(({ id, text, action }) => (
        <div key={id} className="notice card">
          <p>
            <Prose text={text} />
          </p>
          {action && <Button label={action.label} look="primary" onClick={action.run} />}
          <Button icon={X} label="Dismiss" look="quiet" isIconOnly onClick={() => dismiss(id)} />
        </div>
      ))}
    </section>
  );
}
