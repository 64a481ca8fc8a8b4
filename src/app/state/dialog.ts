import { create } from "zustand";

export type DialogName = "examples" | "drafts" | "decks" | "share" | "settings";

export const useDialog = create<{ open: DialogName | undefined }>(() => ({ open: undefined }));

export const openDialog = (open: DialogName): void => useDialog.setState({ open });

export const closeDialog = (): void => useDialog.setState({ open: undefined });
