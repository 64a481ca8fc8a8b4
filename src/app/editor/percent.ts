/** A probability for people. The model is never certain, so rounding does not make it seem so. */
export function percent(p: number): string {
  const whole = Math.round(p * 100);
  if (whole < 1) return "<1%";
  return whole > 99 ? ">99%" : `${whole}%`;
}
