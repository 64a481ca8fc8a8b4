import { type Type, typeText } from "../../compiler/types.ts";
import type { CheckedFile } from "../../project/checked-file.ts";
import type { Definition } from "../../syntax/definition.ts";
import { Place, quote } from "../../syntax/place.ts";
import { type Edit, type Message, positionOf, type Span } from "../../syntax/span.ts";
import { type Node, nodeAround } from "../../syntax/tree.ts";
import type { Kind, Misunderstanding } from "../reason.ts";

/** The code that a warning is about. It checks, so all its types are known. */
export class Warned extends Place {
  readonly file: CheckedFile;
  readonly warning: Message;

  constructor(file: CheckedFile, definition: Definition, warning: Message) {
    super(file.program.source, definition, nodeAround(definition.tree, warning));
    this.file = file;
    this.warning = warning;
  }

  typeOf(node: Node): Type | undefined {
    return this.file.isSound(this.definition) ? this.file.typeOf(this.definition, node) : undefined;
  }

  quoted(node = this.node): string {
    return quote(this.bare(node));
  }

  line({ from }: Span): number {
    return positionOf(this.source, from).line;
  }
}

export const blankFor = (type: Type | undefined): string => `⟨${type ? typeText(type) : "'a"}⟩`;

/** An edit that may remove a warning's cause. The compiler has the last word. */
export interface Proposal {
  title: string;
  edits: Edit[];
}

export interface WarningTelling extends Omit<Misunderstanding, "kind"> {
  proposals?: Proposal[];
}

export interface WarningEntry {
  kind: Kind;
  /** The compiler's numbers, which stay the same in every version. */
  numbers: number[];
  tell(warned: Warned): WarningTelling | undefined;
}
