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

/** Clickers send Page Up and Page Down, which therefore step even while the code is being edited. */
export function onLectureKey(event: KeyboardEvent): void {
  const { key, target, shiftKey, altKey, ctrlKey, metaKey } = event;
  const { show } = useView.getState();
  if (!show || useScreen.getState().dialog || altKey || ctrlKey || metaKey) return;
  const focused = target instanceof HTMLElement ? target : document.body;
  const isEditing = focused.isContentEditable || focused.matches("input, select");
  if (key === "Escape" && isEditing) focused.blur();

  const direction = DIRECTIONS[key];
  const isForControl =
    key === " " ? isEditing || focused.matches("button") : isEditing && !key.startsWith("Page");
  if (!direction || isForControl) return;
  event.preventDefault();
  event.stopPropagation();
  if (shiftKey) goToProgram(show.index + direction);
  else stepBy(direction);
}
