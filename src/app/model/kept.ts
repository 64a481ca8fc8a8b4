/** A large file that few users need. It is left out of what is saved for use offline, until it has been used once. */
export class KeptFile {
  readonly #kind: string;

  constructor(kind: string) {
    this.#kind = kind;
  }

  async read(address: string): Promise<Blob | undefined> {
    return (await (await this.#open())?.match(address))?.blob();
  }

  async keep(address: string, content: ArrayBuffer): Promise<void> {
    if (!(await (await this.#open())?.match(address))) await this.replace(address, content);
  }

  /** In place of any older version. */
  async replace(address: string, content: BodyInit): Promise<void> {
    const cache = await this.#open();
    if (!cache) return;
    for (const old of await cache.keys()) await cache.delete(old);
    // With storage full, all else still works offline.
    await cache.put(address, new Response(content)).catch(() => undefined);
  }

  /** Caches are missing on insecure origins, and refused in sandboxed frames and some private windows. */
  async #open(): Promise<Cache | undefined> {
    try {
      // Sites that share an origin each have their own.
      return await caches.open(`culprit-${this.#kind}:${new URL(".", document.baseURI).pathname}`);
    } catch {
      return undefined;
    }
  }
}
