import { Eraser } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { applyInEditor } from "../source/editor-commands.ts";
import { Callout } from "../verdicts/Callout.tsx";
import type { CleanUp } from "./clean-up.ts";

interface Props {
  source: string;
  cleanUp: CleanUp;
}

export function PasteHelp({ source, cleanUp: { causes, edit } }: Props): ReactNode {
  return (
    <Callout
      title="Something came along with the code"
      action={
        <Button
          icon={Eraser}
          label="Clean it up"
          look="primary"
          onClick={() => applyInEditor(source, [edit], "Cleaned up.")}
        />
      }
    >
      <Prose text={causes.join(" ")} />
    </Callout>
  );
}
