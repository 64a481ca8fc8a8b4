import { insertAt, overwrite, quote } from "../../syntax/place.ts";
import { Level, levelAskedAt, levelOf } from "../../syntax/precedence.ts";
import { contains, type Span } from "../../syntax/span.ts";
import type { Token } from "../../syntax/tokens.ts";
import {
  ancestors,
  descendants,
  isBracketed,
  isExpression,
  isPattern,
  type Node,
} from "../../syntax/tree.ts";
import type { Proposal, Site } from "./site.ts";

const MOST_PLACES = 5;
const HINT = "Check where these parentheses begin and end.";

/** Any other bracketing that is one parenthesis away: each end moved to the edge of nearby code, or both removed. */
export function* movedParenthesis(site: Site): Iterable<Proposal> {
  // Brackets that end too early may hold nothing wrong themselves.
  for (const node of [site.node, ...site.node.children]) yield* movesOf(site, node);
}

function* movesOf(site: Site, node: Node): Iterable<Proposal> {
  const [opening, closing] = [site.tokenAfter(node.from), site.tokenBefore(node.to)];
  if (!isBracketed(node) || opening?.text !== "(" || closing?.text !== ")") return;
  const region =
    ancestors(node)
      .slice(0, 3)
      .findLast(({ kind }) => !kind.endsWith("-item")) ?? node;
  const nodes = descendants(region).filter(
    (each) => each.kind !== "operator" && (isExpression(each) || isPattern(each)),
  );
  // Within another pair of parentheses, a move only repeats a move of that pair.
  const outermost = nodes.filter(
    (each) =>
      !ancestors(each).some(
        (above) => isBracketed(above) && !contains(above, node) && contains(region, above),
      ),
  );
  const tokensTo = (offset: number, end: Span): number =>
    site.tokens({ from: Math.min(offset, end.to), to: Math.max(offset, end.from) }).length;
  const moves = (end: Token, edges: number[], isValid: (edge: number) => boolean, text: string): Proposal[] =>
    [-1, 1].flatMap((side) =>
      [...new Set(edges)]
        .filter(
          (edge) =>
            isValid(edge) &&
            Math.sign(edge - end.from) === side &&
            /[^\s()]/.test(site.source.slice(Math.min(edge, end.to), Math.max(edge, end.from))),
        )
        .sort((a, b) => side * (a - b))
        .slice(0, MOST_PLACES)
        .map((edge) => {
          const neighbour = text === "(" ? site.tokenAfter(edge) : site.tokenBefore(edge);
          const fuses =
            /[\w']/.test(site.source[end.from - 1] ?? "") && /[\w']/.test(site.source[end.to] ?? "");
          return {
            title: `${text === "(" ? "Open" : "Close"} the parenthesis ${text === "(" ? "before" : "after"} ${quote(neighbour?.text ?? "")}`,
            hint: HINT,
            edits: [overwrite(end, fuses ? " " : ""), insertAt(edge, text)],
            cost: 1.8 + 0.05 * tokensTo(edge, end),
            traits: [`moves:${text}${side > 0 ? "right" : "left"}`],
          };
        }),
    );
  yield* moves(
    closing,
    outermost.map(({ to }) => to),
    (edge) => edge > opening.to,
    ")",
  );
  yield* moves(
    opening,
    outermost.map(({ from }) => from),
    (edge) => edge < closing.from,
    "(",
  );
  if (levelOf(site.source, node) < levelAskedAt(site.source, node))
    yield {
      title: `Remove the parentheses around ${quote(site.bare(node))}`,
      hint: HINT,
      edits: [site.replace(site.bare(node), Level.atom, node)],
      cost: 2,
      traits: ["moves:away"],
    };
}
