import type { ReactNode } from "react";
import { Option } from "../controls/Option.tsx";

interface Props {
  fixes: boolean;
  isLocked?: boolean;
  onChange(fixes: boolean): void;
}

export function FixesOption({ fixes, isLocked, onChange }: Props): ReactNode {
  return (
    __OFFERS_FIXES__ && (
      <Option
        label="Turn fixes off"
        help="For graded work. The link shows where the mistake is and why, but not how to repair it."
        isOn={!fixes}
        isLocked={isLocked}
        onChange={(isOn) => onChange(!isOn)}
      />
    )
  );
}
