import { Component, type ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { saveProgram } from "../source/files.ts";
import { Callout } from "../verdicts/Callout.tsx";

interface State {
  error?: unknown;
}

/** If the page itself fails, the student can still take their text with them. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <main className="padded">
        <Callout
          title="Culprit ran into a fault of its own"
          action={<Button label="Save your program as a file" onClick={saveProgram} />}
        >
          {String(this.state.error)}. Reload the page to go on.
        </Callout>
      </main>
    );
  }
}
