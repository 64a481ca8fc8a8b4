import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "./Button.tsx";

interface Props {
  /** The title of what it deletes. */
  name: string;
  onDelete(): void;
}

/** Deletes on the second click. */
export function DeleteButton({ name, onDelete }: Props): ReactNode {
  const [isArmed, setArmed] = useState(false);
  return (
    <Button
      icon={Trash2}
      label={isArmed ? "Delete for good" : `Delete ${name}`}
      look={isArmed ? "primary" : "quiet"}
      isIconOnly={!isArmed}
      onClick={isArmed ? onDelete : () => setArmed(true)}
      onBlur={() => setArmed(false)}
    />
  );
}
