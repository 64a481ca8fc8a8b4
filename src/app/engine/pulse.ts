/** What a busy worker posts to show that it is getting somewhere. Comlink passes it over. */
export const PULSE = "pulse";
