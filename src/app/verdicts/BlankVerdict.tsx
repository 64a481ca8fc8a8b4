import { PencilLine } from "lucide-react";
import type { ReactNode } from "react";
import { type Blank, howToFill } from "../../syntax/blanks.ts";
import { Prose } from "../controls/Prose.tsx";
import { LineLink } from "./LineLink.tsx";

interface Props {
  source: string;
  blank: Blank;
}

/** Stands in for the compiler's "illegal character", which is true but no news. */
export function BlankVerdict({ source, blank }: Props): ReactNode {
  return (
    <p className="headline">
      <PencilLine size="1.6em" aria-hidden />
      <span>
        <strong>A blank to fill.</strong> <Prose text={howToFill(blank)} />{" "}
        <LineLink source={source} span={blank} />
      </span>
    </p>
  );
}
