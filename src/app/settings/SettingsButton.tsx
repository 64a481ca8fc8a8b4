import { Settings2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { openDialog } from "../state/screen.ts";

export function SettingsButton(): ReactNode {
  return (
    <Button
      icon={Settings2}
      label="Settings"
      look="quiet"
      isIconOnly
      onClick={() => openDialog("settings")}
    />
  );
}
