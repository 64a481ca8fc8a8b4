import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { readJsonLines } from "../shared/json-lines.ts";

/** Results by key, appended to a file as they come, so that a killed run resumes where it stopped. */
export class Journal<Result> {
  readonly #path: string;
  readonly #results: Map<string, Result>;

  constructor(path: string) {
    this.#path = path;
    mkdirSync(dirname(path), { recursive: true });
    // A killed run may have left half a line.
    if (existsSync(path)) truncateSync(path, readFileSync(path).lastIndexOf("\n") + 1);
    this.#results = new Map(existsSync(path) ? readJsonLines<[string, Result]>(path) : []);
  }

  get(key: string): Result | undefined {
    return this.#results.get(key);
  }

  set(key: string, result: Result): void {
    this.#results.set(key, result);
    appendFileSync(this.#path, `${JSON.stringify([key, result])}\n`);
  }
}
