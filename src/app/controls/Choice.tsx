import { type ReactNode, useId } from "react";

interface Props<Value extends string> {
  legend: string;
  labels: Record<NoInfer<Value>, string>;
  value: Value;
  help?: string;
  /** The legend is left to screen readers. */
  isBare?: boolean;
  onChange(value: NoInfer<Value>): void;
}

export function Choice<Value extends string>({
  legend,
  labels,
  value,
  help,
  isBare,
  onChange,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="choice">
      <legend className={isBare ? "unseen" : undefined}>{legend}</legend>
      <div>
        {(Object.keys(labels) as Value[]).map((each) => (
          <label key={each}>
            <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
            {labels[each]}
          </label>
        ))}
      </div>
      {help && <p className="aside">{help}</p>}
    </fieldset>
  );
}
