/** What reading a link or a file gives: its content, or what to tell the user. */
export type Reading<T> = { content: T; problem?: undefined } | { content?: undefined; problem: string };

/** `undefined` for what is not JSON, which every schema then refuses. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
