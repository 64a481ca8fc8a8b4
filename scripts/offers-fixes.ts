/** False if the course builds with `CULPRIT_FIXES=off`. */
export function offersFixes(): boolean {
  const setting = process.env.CULPRIT_FIXES || "on";
  if (setting !== "on" && setting !== "off") {
    throw new Error(`CULPRIT_FIXES must be "on" or "off", not "${setting}".`);
  }
  return setting === "on";
}
