import committed from "./results.json";
import type { Results } from "./results.ts";

export const RESULTS = committed as Results;
