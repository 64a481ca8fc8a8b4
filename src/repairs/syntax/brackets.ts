import { overwrite } from "../../syntax/place.ts";
import type { Guess } from "../guess.ts";
import { endsValue, isCloser, isOpener } from "./constructs.ts";
import type { Stumble } from "./stumble.ts";

const MOST_PLACES = 7;

/** How many more brackets are opened than closed, in the whole text. */
const surplusOf = ({ tokens }: Stumble): number =>
  tokens.reduce(
    (sum, { kind, text }) => sum + (kind !== "symbol" ? 0 : isOpener(text) ? 1 : isCloser(text) ? -1 : 0),
    0,
  );

/** A `(`, `[`, `begin` or `do` that is still open where it cannot be. */
export function* unclosedBracket(stumble: Stumble): Iterable<Guess> {
  const open = stumble.unfinished;
  if (!open || !isCloser(open.awaits)) return;
  const { token, awaits } = open;
  const isShort = surplusOf(stumble) > 0;
  const hint = `${stumble.The(token)} has no matching \`${awaits}\` before ${stumble.here}.`;
  const isEvident =
    stumble.isAtEnding && endsValue(stumble.token(-1)) && (isShort || isCloser(stumble.word()));
  const start = awaits === "done" ? (stumble.since(token).find(({ text }) => text === "do") ?? token) : token;
  const gaps = stumble
    .gapsSince(start)
    .filter(({ after }) => after?.text !== ";" || after !== stumble.token(-1));
  const places = gaps.map((gap) => {
    const isOutdented =
      gap.endsLine && gap.after !== undefined && stumble.column(gap.after) <= stumble.margin(token);
    const isAfterSemicolon = gap.after?.text === ";";
    return {
      gap,
      cost:
        isOutdented && !gap.isAtError
          ? 0.2
          : gap.isAtError
            ? 0.3
            : gap.endsLine || isAfterSemicolon
              ? 0.8
              : 1.4,
    };
  });
  if (isEvident) yield { hint, cost: isShort ? 0.6 : 2, isEvident };
  if (!isShort && endsValue(stumble.token(-1)) && /^(then|else|with|do)$/.test(stumble.word()))
    yield { hint, cost: 1.9, isEvident: true };
  if (!isShort) return;
  for (const { gap, cost } of places.sort((a, b) => a.cost - b.cost).slice(0, MOST_PLACES)) {
    const title = `Add \`${awaits}\` ${stumble.placeOf(gap)}`;
    yield { hint, title, edits: [stumble.append(gap.before, awaits)], cost, needsTypes: cost > 1 };
  }
  const last = stumble.token(-1);
  if (last?.text === ";")
    yield { hint, title: `Add \`${awaits}\``, edits: [stumble.append(last, awaits)], cost: 0.3 };
  if (token.text === "(")
    yield {
      hint,
      title: `Remove ${stumble.the(token)}`,
      edits: [stumble.remove(token)],
      cost: 1.1,
      needsTypes: true,
    };
}

/** A closing bracket that closes nothing, or a bracket of another sort. */
export function* surplusBracket(stumble: Stumble): Iterable<Guess> {
  const token = stumble.token();
  if (!token || !isCloser(token.text)) return;
  const open = stumble.open.findLast(({ awaits }) => isCloser(awaits));
  const removal = { title: `Remove ${stumble.the(token)}`, edits: [stumble.remove(token)] };
  if (!open) {
    const isBlockEnd = token.text === "end" || token.text === "done";
    const aside = isBlockEnd ? " An `if`, a `match` or a function needs no word to end it." : "";
    yield {
      hint: `${stumble.The(token)} closes nothing: no bracket is open there.${aside}`,
      ...removal,
      cost: 0.2,
      isEvident: true,
    };
    const earlier = stumble.tokens.slice(0, stumble.at - 1).filter(({ text }) => text === token.text);
    for (const other of earlier.reverse().slice(0, 3)) {
      const hint = `Line ${stumble.line(other)} has one \`${token.text}\` too many.`;
      yield {
        hint,
        title: `Remove an earlier \`${token.text}\``,
        edits: [stumble.remove(other)],
        cost: 1.6,
        needsTypes: true,
      };
    }
  } else if (open.awaits !== token.text) {
    const hint = `${stumble.The(open.token)} needs \`${open.awaits}\` to close it, but ${stumble.the(token)} comes first.`;
    const cost = surplusOf(stumble) === 0 ? 0.1 : 1.2;
    yield {
      hint,
      title: `Close it with \`${open.awaits}\``,
      edits: [overwrite(token, open.awaits)],
      cost,
      isEvident: true,
    };
    if (surplusOf(stumble) < 0) yield { hint, ...removal, cost: 0.2 };
  } else if (surplusOf(stumble) < 0 && stumble.unfinished !== open) {
    yield {
      hint: `${stumble.The(token)} is one too many: it closes ${stumble.the(open.token)} too early.`,
      ...removal,
      cost: 0.4,
    };
  }
}
