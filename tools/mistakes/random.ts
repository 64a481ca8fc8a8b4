import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { digest } from "../shared/digest.ts";

const STEPS = 2 ** 30;

/** Choices that depend on a seed alone. */
export class Random {
  readonly #generator: ReturnType<typeof xoroshiro128plus>;

  constructor(seed: string) {
    this.#generator = xoroshiro128plus(Number.parseInt(digest(seed).slice(0, 8), 16));
  }

  fraction(): number {
    return uniformInt(this.#generator, 0, STEPS - 1) / STEPS;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[Math.floor(this.fraction() * items.length)];
  }

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T | undefined {
    let left = this.fraction() * items.reduce((total, item) => total + weightOf(item), 0);
    return items.find((item) => {
      left -= weightOf(item);
      return left < 0;
    });
  }

  shuffled<T>(items: readonly T[]): T[] {
    return items
      .map((item) => ({ item, key: this.fraction() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  }
}
