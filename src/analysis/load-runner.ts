export { loadRunner } from "../run/load.ts";
