/** Is told how many bytes have just arrived. */
export type OnBytes = (count: number) => void;

interface Options {
  cache: RequestCache;
  /** Counts a gzipped file's bytes as they are unpacked. */
  onBytes?: OnBytes;
  isGzipped?: boolean;
}

/** A download may take as long as it likes, while something keeps arriving. */
const LONGEST_SILENCE_MS = 15_000;

/** Fetches one of the page's own files. `what` names it in errors, as in "the model". */
export async function download(url: string, what: string, options: Options): Promise<Blob> {
  const { cache, onBytes, isGzipped } = options;
  const stall = new AbortController();
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const expectMore = (): void => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => stall.abort(), LONGEST_SILENCE_MS);
  };
  const broken = (cause: unknown): never => {
    const outcome = stall.signal.aborted ? "stalled" : "failed";
    throw new Error(`The download of ${what} ${outcome}. Check your connection.`, { cause });
  };
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      expectMore();
      onBytes?.(chunk.length);
      output.enqueue(chunk);
    },
  });

  expectMore();
  try {
    const { ok, status, headers, body } = await fetch(url, { cache, signal: stall.signal }).catch(broken);
    if (!ok) throw new Error(`The server answered ${status} when asked for ${what}.`);
    // Hosts set up for single-page apps answer with their front page for any file that they lack.
    if (headers.get("Content-Type")?.startsWith("text/html")) {
      throw new Error(`The server sent a web page instead of ${what}.`);
    }
    const content = isGzipped ? body?.pipeThrough(new DecompressionStream("gzip")) : body;
    return await new Response(content?.pipeThrough(counter)).blob().catch(broken);
  } finally {
    clearTimeout(watchdog);
  }
}
