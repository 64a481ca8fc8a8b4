import { useScreen } from "../state/screen.ts";
import { goToProgram, useView } from "../state/show.ts";
import { stepBy } from "./steps.ts";

const DIRECTIONS: Record<string, 1 | -1> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

/** A button keeps the focus after it is used. Space presses only one that has just been reached with Tab. */
let hasJustTabbed = false;

/** Clickers send Page Up and Page Down, which therefore step even while the code is being edited. */
function isForControl(key: string, focused: HTMLElement): boolean {
  if (key === " ") return focused.isContentEditable || (hasJustTabbed && focused.matches("button"));
  return (
    !key.startsWith("Page") &&
    (focused.isContentEditable || focused.matches("input, select, [role=tab]:focus-visible"))
  );
}

function onKey(event: KeyboardEvent): void {
  const { key, target, shiftKey, altKey, ctrlKey, metaKey } = event;
  const { show } = useView.getState();
  if (!show || useScreen.getState().dialog) return;
  if (key === "Tab") hasJustTabbed = true;
  if (altKey || ctrlKey || metaKey) return;
  const focused = target instanceof HTMLElement ? target : document.body;
  if (key === "Escape" && isForControl(key, focused)) focused.blur();

  const direction = DIRECTIONS[key];
  if (!direction || isForControl(key, focused)) return;
  event.preventDefault();
  event.stopPropagation();
  hasJustTabbed = false;
  // Some browsers press a focused button when Space is released, whatever became of the key going down.
  if (key === " ") focused.blur();
  if (shiftKey) goToProgram(show.index + direction);
  else stepBy(direction);
}

/** Has keys step through the lecture, until the returned function is called. */
export function takeLectureKeys(): () => void {
  const listening = new AbortController();
  // Captured, so that a clicker's keys never reach the editor.
  const options = { capture: true, signal: listening.signal };
  const onClick = (): void => {
    hasJustTabbed = false;
  };
  addEventListener("keydown", onKey, options);
  addEventListener("click", onClick, options);
  return () => listening.abort();
}
