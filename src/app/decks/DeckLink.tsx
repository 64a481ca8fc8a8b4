import { type ReactNode, useState } from "react";
import { Choice } from "../controls/Choice.tsx";
import { type Deck, withoutFixes } from "../formats/deck.ts";
import { FixesOption } from "../share/FixesOption.tsx";
import { LinkField } from "../share/LinkField.tsx";
import { useLinkSettings } from "../state/settings.ts";
import type { Show } from "../state/show.ts";

export function DeckLink({ deck }: { deck: Deck }): ReactNode {
  const settings = useLinkSettings();
  const [view, setView] = useState<Show["mode"]>("lecture");
  const [wantsFixes, setWantsFixes] = useState(true);
  const isLocked = deck.programs.every((program) => program.fixes === false);
  const fixes = wantsFixes && !isLocked;
  return (
    <>
      <LinkField link={{ view, deck: fixes ? deck : withoutFixes(deck), settings: { ...settings, fixes } }} />
      <Choice
        legend="Open as"
        labels={{ lecture: "A lecture", practice: "Practice" }}
        value={view}
        onChange={setView}
      />
      <FixesOption fixes={fixes} isLocked={isLocked} onChange={setWantsFixes} />
    </>
  );
}
