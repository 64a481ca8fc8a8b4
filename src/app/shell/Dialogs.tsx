import type { ComponentType, ReactNode } from "react";
import { Notices } from "../controls/Notices.tsx";
import { DecksDialog } from "../decks/DecksDialog.tsx";
import { DraftsDialog } from "../drafts/DraftsDialog.tsx";
import { FilesDialog } from "../files/FilesDialog.tsx";
import { GalleryDialog } from "../gallery/GalleryDialog.tsx";
import { SettingsDialog } from "../settings/SettingsDialog.tsx";
import { ShareDialog } from "../share/ShareDialog.tsx";
import { type DialogName, useScreen } from "../state/screen.ts";

const DIALOGS: Record<DialogName, ComponentType> = {
  gallery: GalleryDialog,
  drafts: DraftsDialog,
  files: FilesDialog,
  decks: DecksDialog,
  share: ShareDialog,
  settings: SettingsDialog,
};

/** An open dialog makes the rest of the page inert, so it shows the notices itself. */
export function Dialogs(): ReactNode {
  const Open = useScreen(({ dialog }) => dialog && DIALOGS[dialog]);
  return Open ? <Open /> : <Notices />;
}
