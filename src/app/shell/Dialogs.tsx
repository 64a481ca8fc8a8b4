import type { ComponentType, ReactNode } from "react";
import { DecksDialog } from "../decks/DecksDialog.tsx";
import { DraftsDialog } from "../drafts/DraftsDialog.tsx";
import { GalleryDialog } from "../gallery/GalleryDialog.tsx";
import { SettingsDialog } from "../settings/SettingsDialog.tsx";
import { ShareDialog } from "../share/ShareDialog.tsx";
import { type DialogName, useDialog } from "../state/dialog.ts";

const DIALOGS: Record<DialogName, ComponentType> = {
  examples: GalleryDialog,
  drafts: DraftsDialog,
  decks: DecksDialog,
  share: ShareDialog,
  settings: SettingsDialog,
};

export function Dialogs(): ReactNode {
  const Open = useDialog(({ open }) => open && DIALOGS[open]);
  return Open && <Open />;
}
