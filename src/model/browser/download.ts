/** Is told how many bytes have just arrived. */
export type OnBytes = (count: number) => void;

/** Fetches one of the page's own files. `what` names it in errors, as in "the model". */
export async function download(
  url: string,
  what: string,
  cache: RequestCache,
  onBytes?: OnBytes,
): Promise<Blob> {
  const broken = (cause: unknown): never => {
    throw new Error(`The download of ${what} failed. Check your connection.`, { cause });
  };
  const response = await fetch(url, { cache }).catch(broken);
  if (!response.ok) throw new Error(`The server answered ${response.status} when asked for ${what}.`);
  // Hosts set up for single-page apps answer with their front page for any file that they lack.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(`The server sent a web page instead of ${what}.`);
  }
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onBytes?.(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob().catch(broken);
}
