import { create } from "zustand";
import type { Notice } from "./notices.ts";

export type DialogName = "gallery" | "drafts" | "files" | "decks" | "share" | "settings";

/** What stands beside the editor. */
export type Panel = "verdicts" | "run" | "inside" | "accuracy";

/** What is shown around the program. None of it outlasts a reload. */
interface Screen {
  panel: Panel;
  dialog: DialogName | undefined;
  notices: Notice[];
}

export const useScreen = create<Screen>(() => ({ panel: "verdicts", dialog: undefined, notices: [] }));

export const openDialog = (dialog: DialogName): void => useScreen.setState({ dialog });

export const closeDialog = (): void => useScreen.setState({ dialog: undefined });
