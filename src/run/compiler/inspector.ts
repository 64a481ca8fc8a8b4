import type { Machine } from "../machine/machine.ts";
import { asBlock, checkRange } from "../machine/primitives/primitive.ts";
import { Boxed, charactersOf, Float, misuse, tagOf, type Value } from "../machine/values.ts";
import type { Handle, Inspector } from "./bundle.ts";

export function inspectorOf({ linker }: Machine): Inspector {
  /** One for each block, since the printer finds cycles by identity. */
  const handles = new WeakMap<object, Handle>();

  function handle(value: Value): Handle {
    if (!Array.isArray(value)) return { value };
    if (!handles.has(value)) handles.set(value, { value });
    return handles.get(value) as Handle;
  }

  return {
    handle,
    tag: ({ value }) => tagOf(value),
    size: ({ value }) => asBlock(value).length - 1,
    field({ value }, index) {
      checkRange(index, 1, asBlock(value).length - 1);
      return handle(value[index + 1]);
    },
    bytes: ({ value }) => charactersOf(value),
    number: ({ value }) =>
      value instanceof Float ? value.value : typeof value === "object" ? misuse() : Number(value),
    digits: ({ value }) =>
      value instanceof Boxed
        ? String(value.integer)
        : typeof value === "object"
          ? "<unknown>"
          : String(value),
    global: (name) => (linker.global(name) === undefined ? undefined : handle(linker.global(name))),
  };
}
