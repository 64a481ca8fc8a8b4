import { useEffect, useState } from "react";
import type { Draft, LinkSettings } from "../formats/draft.ts";
import { addressOf, type Link } from "../formats/link.ts";
import { programOf } from "../formats/project.ts";

export const linkToSheet = (
  draft: Draft,
  settings: LinkSettings,
  view: "playground" | "compact",
  fixes: boolean,
): Extract<Link, { program: unknown }> => ({
  view,
  program: programOf(draft),
  settings: { ...settings, fixes },
});

interface LinkAddress {
  /** Empty for the moment that compressing takes, and for a link that is too long. */
  address: string;
  isTooLong: boolean;
}

export function useLinkAddress(link: Link): LinkAddress {
  const json = JSON.stringify(link);
  const [made, setMade] = useState<{ json: string; address?: string }>();
  useEffect(() => {
    let isWanted = true;
    void addressOf(JSON.parse(json), location.origin + location.pathname).then(
      (address) => isWanted && setMade({ json, address }),
    );
    return () => {
      isWanted = false;
    };
  }, [json]);
  const isMade = made?.json === json;
  return { address: (isMade && made.address) || "", isTooLong: isMade && !made.address };
}
