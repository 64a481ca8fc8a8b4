import * as z from "zod/mini";
import { VERSIONS, type Version } from "../formats/version.ts";
import { notify } from "../state/notices.ts";
import { onStoredElsewhere, readStored, storedKeysAfter, writeStored } from "./local.ts";

/** Names one saved state of an item. */
export interface Receipt {
  id: string;
  savedAt: number;
}

export interface Shelved<T> extends Receipt {
  content: T;
}

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

// An older tab that cannot read the item that it has open takes it for deleted, and saves over it. So an item that
// comes to need a later version moves to an id that ends in that version, which no such tab has ever opened.

const versionIn = (id: string): number => Number(id.split(".")[1] ?? 1);

const movedTo = (version: number, id: string): string => `${id.split(".")[0]}.${version}`;

/** The user's items of one kind, each under a key of its own, so that tabs cannot overwrite each other's. */
export class Shelf<T> {
  readonly #kind: string;
  readonly #schema: z.ZodMiniType<{ savedAt: number; content: T }>;
  readonly #versionFor: (content: T) => Version;
  /** What storage refused, with the `savedAt` of what it was to replace. It lasts as long as the tab. */
  readonly #refused = new Map<string, Shelved<T> & { over?: number }>();
  readonly #listeners = new Set<() => void>();
  #list: Shelved<T>[] | undefined;

  constructor(kind: string, content: z.ZodMiniType<T>, versionFor: (content: T) => Version) {
    this.#kind = kind;
    this.#versionFor = versionFor;
    this.#schema = z.object({ version: z.literal(VERSIONS), savedAt: z.number(), content }) as z.ZodMiniType<{
      savedAt: number;
      content: T;
    }>;
    this.onChangeElsewhere(() => this.#announce());
  }

  get hasUnsaved(): boolean {
    return this.#refused.size > 0;
  }

  /** Whether storage refused the item's latest state. */
  isUnsaved(id: string): boolean {
    return this.#refused.has(id);
  }

  /** Also finds an item by the id that it had before it moved. */
  get(knownId: string): Shelved<T> | undefined {
    const id = this.#presentId(knownId);
    const item = this.#refused.get(id) ?? this.#stored(id);
    return item && { id, savedAt: item.savedAt, content: item.content };
  }

  /** Newest first. The same array until something changes. */
  readonly list = (): Shelved<T>[] => {
    this.#list ??= [...new Set([...this.#refused.keys(), ...storedKeysAfter(`${this.#kind}:`)])]
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
    return this.#list;
  };

  /** Tells of every change, whichever tab made it, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  onChangeElsewhere(listener: () => void): void {
    onStoredElsewhere(`${this.#kind}:`, listener);
  }

  /** Replaces the state that `previous` names. If another tab has changed the item since, both are kept. */
  put(content: T, known?: Receipt): Receipt {
    const previous = known && { id: this.#presentId(known.id), savedAt: known.savedAt };
    const isOurs = previous && this.#mayReplace(previous);
    if (previous && !isOurs) {
      this.#refused.delete(previous.id);
      notify({ id: "forked", text: `Another tab changed this ${this.#kind}. Both versions are kept.` });
    }
    const savedAt = Math.max(Date.now(), (previous?.savedAt ?? 0) + 1);
    const id = this.#write({ id: isOurs ? previous.id : newId(), savedAt, content });
    this.#announce();
    return { id, savedAt };
  }

  /** Gives the way to put the item back as it was. */
  remove(id: string): () => void {
    const item = this.get(id);
    this.#refused.delete(id);
    writeStored(`${this.#kind}:${id}`, undefined);
    this.#announce();
    return () => {
      if (!item) return;
      // A tab that still had the item open may have saved it again.
      this.#write(this.get(id) ? { ...item, id: newId() } : item);
      this.#announce();
    };
  }

  /** Offers storage again what it refused. */
  retry(): void {
    const { size } = this.#refused;
    for (const item of this.#refused.values()) if (this.#mayReplace(item)) this.#write(item);
    if (this.#refused.size < size) this.#announce();
  }

  #stored(id: string): Omit<Shelved<T>, "id"> | undefined {
    return readStored(`${this.#kind}:${id}`, this.#schema);
  }

  #presentId(id: string): string {
    const later = VERSIONS.filter((version) => version > versionIn(id)).map((version) =>
      movedTo(version, id),
    );
    const moved = later.find((each) => this.#stored(each));
    return moved && !this.#refused.has(id) && !this.#stored(id) ? moved : id;
  }

  /** Whether storage still holds what this tab last saw there, or nothing. */
  #mayReplace({ id, savedAt }: Receipt): boolean {
    const stored = this.#stored(id);
    const refused = this.#refused.get(id);
    return !stored || stored.savedAt === (refused ? refused.over : savedAt);
  }

  /** Gives the id that the item has afterwards. */
  #write({ id, savedAt, content }: Shelved<T>): string {
    const version = Math.max(this.#versionFor(content), versionIn(id));
    const moves = version > versionIn(id);
    const target = moves ? movedTo(version, this.#stored(movedTo(version, id)) ? newId() : id) : id;
    if (!writeStored(`${this.#kind}:${target}`, { version, savedAt, content })) {
      this.#refused.set(id, { id, savedAt, content, over: this.#stored(id)?.savedAt });
      return id;
    }
    this.#refused.delete(id);
    if (moves) writeStored(`${this.#kind}:${id}`, undefined);
    return target;
  }

  #announce(): void {
    this.#list = undefined;
    for (const listener of this.#listeners) listener();
  }
}
