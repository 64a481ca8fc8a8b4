import "./rules.css";
import { type ReactNode, useId, useState } from "react";
import { CONSTRUCTS } from "../../analysis/projects.ts";
import { isConstruct, namesIn } from "./forbidden.ts";

interface Props {
  forbidden: string[] | undefined;
  onChange(forbidden: string[] | undefined): void;
}

/** What an exercise does not allow, for its author to set. */
export function ForbiddenFields({ forbidden = [], onChange }: Props): ReactNode {
  const constructs = forbidden.filter(isConstruct);
  const names = forbidden.filter((each) => !isConstruct(each));
  const [typed, setTyped] = useState<string>();
  const id = useId();
  const change = (all: string[]): void => onChange(all.length > 0 ? [...new Set(all)] : undefined);
  return (
    <fieldset className="forbidden-fields stack">
      <legend className="unseen">Forbidden</legend>
      <div className="forbidden-constructs">
        {Object.entries(CONSTRUCTS).map(([construct, parts]) => (
          <label key={construct} title={parts.join("  ")}>
            <input
              type="checkbox"
              checked={constructs.includes(construct)}
              onChange={({ target }) =>
                change(
                  target.checked ? [...forbidden, construct] : forbidden.filter((each) => each !== construct),
                )
              }
            />
            {construct}
          </label>
        ))}
      </div>
      <div className="forbidden-names">
        <label htmlFor={id}>Modules and functions</label>
        <input
          id={id}
          className="field"
          placeholder="e.g. List, String.concat, @"
          autoCapitalize="off"
          spellCheck={false}
          value={typed ?? names.join(", ")}
          onChange={({ target }) => {
            setTyped(target.value);
            change([...constructs, ...namesIn(target.value)]);
          }}
          onBlur={() => setTyped(undefined)}
        />
      </div>
    </fieldset>
  );
}
