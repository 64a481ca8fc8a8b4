import "./callout.css";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

/** Something that stands in the way of a diagnosis. */
export function Callout({ title, action, children }: Props): ReactNode {
  return (
    <div className="callout card padded" role="alert">
      <CircleAlert size="1.25em" aria-hidden />
      <div className="stack">
        <h2>{title}</h2>
        <p>{children}</p>
        {action && <div>{action}</div>}
      </div>
    </div>
  );
}
