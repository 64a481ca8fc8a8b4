import "./notices.css";
import { X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { dismiss } from "../state/notices.ts";
import { useScreen } from "../state/screen.ts";
import { Button } from "./Button.tsx";
import { Prose } from "./Prose.tsx";

const PASSING_MS = 15_000;

const actionId = (id: string): string => `notice-${id}`;

export const focusNotice = (id: string): void => document.getElementById(actionId(id))?.focus();

export function Notices(): ReactNode {
  const notices = useScreen((screen) => screen.notices);
  useEffect(() => {
    const timers = notices
      .filter(({ isLasting, action }) => !isLasting && !action)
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
          {action && <Button id={actionId(id)} label={action.label} look="primary" onClick={action.run} />}
          <Button icon={X} label="Dismiss" look="quiet" isIconOnly onClick={() => dismiss(id)} />
        </div>
      ))}
    </section>
  );
}
