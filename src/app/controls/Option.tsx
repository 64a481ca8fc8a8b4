import { type ReactNode, useId } from "react";

interface Props {
  label: string;
  help?: string;
  isOn: boolean;
  isLocked?: boolean;
  onChange(isOn: boolean): void;
}

export function Option({ label, help, isOn, isLocked, onChange }: Props): ReactNode {
  const id = useId();
  return (
    <div className="option">
      <input
        id={id}
        type="checkbox"
        checked={isOn}
        disabled={isLocked}
        aria-describedby={help && `${id}-help`}
        onChange={({ target }) => onChange(target.checked)}
      />
      <label htmlFor={id}>{label}</label>
      {help && (
        <p id={`${id}-help`} className="aside">
          {help}
        </p>
      )}
    </div>
  );
}
