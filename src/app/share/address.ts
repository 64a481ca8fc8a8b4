import { useEffect, useState } from "react";
import type { Draft, LinkSettings } from "../formats/draft.ts";
import { addressOf, type Link } from "../formats/link.ts";

export const linkToSheet = (
  { title, source, expected, examples }: Draft,
  settings: LinkSettings,
  view: "playground" | "compact",
  fixes: boolean,
): Extract<Link, { program: unknown }> => ({
  view,
  program: { title, source, expected, examples: examples || undefined },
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
