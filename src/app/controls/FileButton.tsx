import { type ReactNode, useRef } from "react";
import { Button, type ButtonProps } from "./Button.tsx";

interface Props extends ButtonProps {
  accept?: string;
  /** Chooses a folder, and gives every file in it. */
  isForFolder?: boolean;
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

export function FileButton({ accept, isForFolder, multiple, onFiles, ...button }: Props): ReactNode {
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
        {...(isForFolder && { webkitdirectory: "" })}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          if (first) onFiles([first, ...others]);
          // Otherwise choosing the same file again would do nothing.
          target.value = "";
        }}
      />
    </>
  );
}
