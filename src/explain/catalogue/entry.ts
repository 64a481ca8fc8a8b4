import { quote } from "../../syntax/place.ts";
import type { Misfit } from "../facts/misfit.ts";
import type { Facts, Kind, Misunderstanding } from "../reason.ts";
import type { Scene } from "../scene.ts";

/** An entry's words for one program. Its sentences may begin with a small letter. */
export interface Telling extends Omit<Misunderstanding, "kind"> {
  /** The two sides, where the suspect's own would lead away from the point. */
  facts?: Facts;
  readAs?: string;
}

/** One way in which a misunderstanding shows. */
export interface Entry {
  kind: Kind;
  /**
   * How it is known without a repair. `certain`: the error proves it, wherever the suspect is.
   * `usual`: the clash suggests it, unless the likely repairs tell of something else.
   */
  sign?: "certain" | "usual";
  /** The rules of the repairs that undo it. */
  rules?: string[];
  /** Such a repair often compiles by chance, so it is believed only if it ends the error, and is likelier than others. */
  isVague?: boolean;
  /** Declines unless what it would say holds. `scene.repair` is one of `rules`, or nothing. */
  tell(scene: Scene, misfit: Misfit | undefined): Telling | undefined;
}

/** For an entry that is about the value which does not fit. */
export const ofMisfit =
  (tell: (scene: Scene, misfit: Misfit) => Telling | undefined): Entry["tell"] =>
  (scene, misfit) =>
    misfit && tell(scene, misfit);

const LONGEST_EXAMPLE = 40;

/** ": `code`", to end a remedy with, unless it would have to be cut short. */
export const asIn = (code: string): string => (code.length <= LONGEST_EXAMPLE ? `: ${quote(code)}` : "");

/** What a repair puts around the suspect, such as `Some _`, if that is all that it does. */
export const wrapperIn = ({ repair, node }: Scene): string =>
  repair?.targets[0] === node ? (repair.template?.code ?? "") : "";

/** The code that a repair writes first. */
export const writtenBy = ({ repair }: Scene): string => repair?.edits[0]?.insert.trim() ?? "";
