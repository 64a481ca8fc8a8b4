import { type ReactNode, useRef } from "react";
import { Button, type ButtonProps } from "./Button.tsx";

interface Props extends ButtonProps {
  accept: string;
  onFile(file: File): void;
}

export function FileButton({ accept, onFile, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Otherwise choosing the same file again would do nothing.
          target.value = "";
        }}
      />
    </>
  );
}
