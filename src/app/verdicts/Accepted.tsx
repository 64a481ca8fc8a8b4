import { clsx } from "clsx";
import { Check, Ellipsis, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { type Result, useRest } from "../state/engine.ts";
import { acceptanceOf } from "./wording.ts";

const ICONS = { good: Check, unfinished: Ellipsis, doubtful: TriangleAlert };

/** The verdict on a program that the compiler accepts. It is green only if nothing is left to look at. */
export function Accepted({ result }: { result: Result }): ReactNode {
  const { kind, headline, detail } = acceptanceOf(result, useRest());
  if (kind === "empty") return <p className="waiting">{`${headline} ${detail}`}</p>;
  const Icon = ICONS[kind];
  return (
    <p className={clsx("headline", kind)}>
      <Icon size="1.6em" aria-hidden />
      <span>
        <strong>{headline}</strong> {detail}
      </span>
    </p>
  );
}
