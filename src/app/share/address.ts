import { useEffect, useState } from "react";
import type { Draft } from "../formats/draft.ts";
import { encodeLink, type Link } from "../formats/link.ts";
import type { Settings } from "../state/settings.ts";

export const linkToSheet = (
  { title, source, expected }: Draft,
  { threshold, textOnly }: Settings,
  view: "playground" | "compact",
  fixes: boolean,
): Link => ({ view, program: { title, source, expected }, settings: { threshold, textOnly, fixes } });

/** The full address of a link. Empty for the moment that compressing it takes. */
export function useLinkAddress(link: Link): string {
  const json = JSON.stringify(link);
  const [encoded, setEncoded] = useState({ json: "", fragment: "" });
  useEffect(() => {
    let isWanted = true;
    void encodeLink(JSON.parse(json)).then((fragment) => isWanted && setEncoded({ json, fragment }));
    return () => {
      isWanted = false;
    };
  }, [json]);
  return encoded.json === json ? location.origin + location.pathname + encoded.fragment : "";
}
