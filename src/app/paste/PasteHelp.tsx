import { Eraser } from "lucide-react";
import type { ReactNode } from "react";
import type { CleanUp } from "../../syntax/paste/clean-up.ts";
import { Button } from "../controls/Button.tsx";
import { Prose } from "../controls/Prose.tsx";
import { applyInEditor } from "../source/editor-commands.ts";
import { Callout } from "../verdicts/Callout.tsx";

interface Props {
  source: string;
  cleanUp: CleanUp;
}

export function PasteHelp({ source, cleanUp: { cause, edits } }: Props): ReactNode {
  return (
    <Callout
      title="Something came along with the code"
      action={
        <Button
          icon={Eraser}
          label="Clean it up"
          look="primary"
          onClick={() => applyInEditor(source, edits, "Cleaned up.")}
        />
      }
    >
      <Prose text={cause} />
    </Callout>
  );
}
