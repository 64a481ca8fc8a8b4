/** A value that is costly to compute, and often not needed. It is the same whenever it is asked for. */
export type Lazy<T> = () => T;

export function lazy<T>(compute: () => T): Lazy<T> {
  let result: { value: T } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

/** Computes a value once for each key. */
export function memoised<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}
