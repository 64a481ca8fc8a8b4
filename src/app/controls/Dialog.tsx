import "./dialog.css";
import { clsx } from "clsx";
import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { closeDialog } from "../state/screen.ts";
import { Button } from "./Button.tsx";
import { Notices } from "./Notices.tsx";

interface Props {
  title: string;
  isWide?: boolean;
  children: ReactNode;
}

export function Dialog({ title, isWide, children }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={clsx("dialog", isWide && "wide")}
      aria-labelledby={heading}
      closedby="any"
      onClose={({ currentTarget }) => currentTarget.open || closeDialog()}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        <Button icon={X} label="Close" look="quiet" isIconOnly onClick={closeDialog} />
      </header>
      <div className="dialog-body stack">{children}</div>
      <Notices />
    </dialog>
  );
}
