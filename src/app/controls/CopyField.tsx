import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./Button.tsx";

interface Props {
  label: string;
  value: string;
}

export function CopyField({ label, value }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<{ value: string; isCopied: boolean }>();
  const isCopied = attempt?.value === value ? attempt.isCopied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setAttempt({ value, isCopied: true });
    } catch {
      // Plain HTTP and some frames have no clipboard.
      input.current?.select();
      setAttempt({ value, isCopied: false });
    }
  }

  return (
    <div className="copy-field">
      <input
        ref={input}
        className="field"
        aria-label={label}
        readOnly
        value={value}
        onFocus={({ target }) => target.select()}
      />
      <Button
        icon={isCopied ? Check : Copy}
        label={isCopied ? "Copied" : "Copy"}
        look="primary"
        disabled={!value}
        onClick={copy}
      />
      <p role="status" className={isCopied === false ? "aside" : "unseen"}>
        {isCopied === false &&
          "This browser does not let the page copy. The text is selected: copy it yourself."}
        {isCopied && "Copied."}
      </p>
    </div>
  );
}
