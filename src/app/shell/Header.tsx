import { BookOpen, Layers, Link2, Presentation, Target } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/Button.tsx";
import { PRACTICE_DECK } from "../gallery/gallery.ts";
import { lectureFromHere } from "../lecture/start.ts";
import { SettingsButton } from "../settings/SettingsButton.tsx";
import { openDialog } from "../state/screen.ts";
import { startShow } from "../state/show.ts";
import { Brand } from "./Brand.tsx";

export function Header(): ReactNode {
  return (
    <header className="header">
      <Brand />
      <p className="tagline">The real cause of an OCaml type error</p>
      <nav aria-label="Learn and teach">
        <Button icon={BookOpen} label="Gallery" look="quiet" onClick={() => openDialog("gallery")} />
        <Button
          icon={Target}
          label="Practice"
          look="quiet"
          onClick={() => startShow("practice", PRACTICE_DECK)}
        />
        <Button icon={Presentation} label="Lecture" look="quiet" onClick={lectureFromHere} />
        <Button icon={Layers} label="Decks" look="quiet" onClick={() => openDialog("decks")} />
      </nav>
      <div className="row">
        <Button icon={Link2} label="Share" onClick={() => openDialog("share")} />
        <SettingsButton />
      </div>
    </header>
  );
}
