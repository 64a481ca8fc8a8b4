import { create } from "zustand";

export interface Notice {
  /** A notice replaces any other with its id. */
  id: string;
  text: string;
  action?: { label: string; run(): void };
  /** It stays until it is dismissed. Others leave after a while. */
  isLasting?: boolean;
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function dismiss(id: string): void {
  const { notices } = useNotices.getState();
  if (notices.some((notice) => notice.id === id)) {
    useNotices.setState({ notices: notices.filter((notice) => notice.id !== id) });
  }
}

export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ id }) => id !== notice.id), notice],
  }));
}
