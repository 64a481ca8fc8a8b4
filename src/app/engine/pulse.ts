/** What a busy worker posts to show that it is getting somewhere. Comlink passes it over. */
export interface Pulse {
  /** How long its next step may fairly take, where that is longer than usual. */
  pulseWithinMs: number;
}
