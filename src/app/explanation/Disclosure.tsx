import "./explanation.css";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

interface Props {
  label: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** Something that waits to be asked for. Its contents are not made until then. */
export function Disclosure({ label, startsOpen = false, children }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <details className="disclosure" open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight size="1em" aria-hidden />
        {label}
      </summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}
