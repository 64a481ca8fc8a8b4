import * as z from "zod/mini";
import { dismiss, notify } from "../state/notices.ts";
import { readStored, storedKeysAfter, writeStored } from "./local.ts";

/** Names one saved state of an item. */
export interface Receipt {
  id: string;
  savedAt: number;
}

export interface Shelved<T> extends Receipt {
  content: T;
}

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The user's items of one kind, each under a key of its own, so that tabs cannot overwrite each other's. */
export class Shelf<T> {
  readonly #kind: string;
  readonly #schema: z.ZodMiniType<{ savedAt: number; content: T }>;
  /** What storage refused. It lasts as long as the tab. */
  readonly #refused = new Map<string, Shelved<T>>();

  constructor(kind: string, content: z.ZodMiniType<T>) {
    this.#kind = kind;
    this.#schema = z.object({ version: z.literal(1), savedAt: z.number(), content }) as z.ZodMiniType<{
      savedAt: number;
      content: T;
    }>;
  }

  get hasUnsaved(): boolean {
    return this.#refused.size > 0;
  }

  get(id: string): Shelved<T> | undefined {
    const item = this.#refused.get(id) ?? readStored(`${this.#kind}:${id}`, this.#schema);
    return item && { id, savedAt: item.savedAt, content: item.content };
  }

  /** Newest first. */
  list(): Shelved<T>[] {
    const ids = new Set([...this.#refused.keys(), ...storedKeysAfter(`${this.#kind}:`)]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Replaces the state that `previous` names. If another tab has changed the item since, both are kept. */
  put(content: T, previous?: Receipt): Receipt {
    const isOurs = previous && (this.get(previous.id) ?? previous).savedAt === previous.savedAt;
    const id = isOurs ? previous.id : newId();
    const savedAt = Math.max(Date.now(), (previous?.savedAt ?? 0) + 1);
    if (previous && !isOurs) {
      notify({ id: "forked", text: `Another tab changed this ${this.#kind}. Both versions are kept.` });
    }
    const hadUnsaved = this.hasUnsaved;
    if (writeStored(`${this.#kind}:${id}`, { version: 1, savedAt, content })) this.#refused.delete(id);
    else this.#refused.set(id, { id, savedAt, content });
    if (this.hasUnsaved !== hadUnsaved) this.#tellOfStorage();
    return { id, savedAt };
  }

  remove(id: string): void {
    this.#refused.delete(id);
    writeStored(`${this.#kind}:${id}`, undefined);
  }

  #tellOfStorage(): void {
    const id = `${this.#kind}-storage`;
    const text = `This browser's storage is full or blocked, so your ${this.#kind} will be gone when this tab closes. Save it as a file to keep it.`;
    if (this.hasUnsaved) notify({ id, text, isLasting: true });
    else dismiss(id);
  }
}
