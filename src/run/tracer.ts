import type { Inspector, Printer } from "./compiler/bundle.ts";
import { MOST_TRACED_CALLS } from "./limits.ts";
import type { Value } from "./machine/values.ts";
import type { Observer } from "./machine/world.ts";
import type { Call } from "./results.ts";

interface Frame {
  call: Call;
  definition: number;
  /** The use or the definition whose types the call is printed at. */
  site: number;
}

/** Builds the tree of one phrase's calls. Values are printed at once, since they may be changed later. */
export class Tracer implements Observer {
  readonly calls: Call[] = [];
  isCut = false;
  readonly #printer: Printer;
  readonly #inspector: Inspector;
  readonly #open: Frame[] = [];
  #announced: Omit<Frame, "call"> | undefined;
  #count = 0;

  constructor(printer: Printer, inspector: Inspector) {
    this.#printer = printer;
    this.#inspector = inspector;
  }

  use(site: number, definition: number): void {
    this.#announced = { site, definition };
  }

  call(definition: number, values: Value[]): boolean {
    this.isCut = ++this.#count > MOST_TRACED_CALLS;
    if (this.isCut) return false;
    // A call that no use has announced is a recursive one, at the types of the call around it.
    const known = [this.#announced, this.#open.at(-1)].find((frame) => frame?.definition === definition);
    const site = known?.site ?? definition;
    this.#announced = undefined;
    const call = { arguments: this.#printer.arguments(this.#inspector, site, values), calls: [] };
    (this.#open.at(-1)?.call.calls ?? this.calls).push(call);
    this.#open.push({ call, definition, site });
    return true;
  }

  leave(how: "result" | "raised", value: Value): void {
    const frame = this.#open.pop();
    if (!frame) return;
    const { call, site } = frame;
    call[how] =
      how === "raised"
        ? this.#printer.exception(this.#inspector, value)
        : this.#printer.result(this.#inspector, site, call.arguments.length, value);
  }
}
