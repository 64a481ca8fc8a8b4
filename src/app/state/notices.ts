import { useScreen } from "./screen.ts";

export interface Notice {
  /** A notice replaces any other with its id. */
  id: string;
  text: string;
  action?: { label: string; run(): void };
  /** It stays until it is dismissed, as does any that has an action. Others leave after a while. */
  isLasting?: boolean;
}

const shown = (id: string): Notice | undefined =>
  useScreen.getState().notices.find((notice) => notice.id === id);

export function dismiss(id: string): void {
  if (shown(id)) useScreen.setState(({ notices }) => ({ notices: notices.filter((each) => each.id !== id) }));
}

export function notify(notice: Notice): void {
  useScreen.setState(({ notices }) => ({
    notices: [...notices.filter(({ id }) => id !== notice.id), notice],
  }));
}

export const UNDO_NOTICE = "undo";

/** Says what was removed, with a way back. Undoing it brings up the offer that it covered. */
export function offerUndo(text: string, undo: () => void): void {
  const covered = shown(UNDO_NOTICE);
  const run = (): void => {
    if (covered) notify(covered);
    else dismiss(UNDO_NOTICE);
    undo();
  };
  notify({ id: UNDO_NOTICE, text, action: { label: "Undo", run } });
}
