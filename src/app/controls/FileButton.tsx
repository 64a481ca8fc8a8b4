import { type ReactNode, useRef } from "react";
import { Button, type ButtonProps } from "./Button.tsx";

interface Props extends ButtonProps {
  accept: string;
  multiple?: boolean;
  onFile(first: File, ...others: File[]): void;
}

export function FileButton({ accept, multiple, onFile, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          if (first) onFile(first, ...others);
          // Otherwise choosing the same file again would do nothing.
          target.value = "";
        }}
      />
    </>
  );
}
