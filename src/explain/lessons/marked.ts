/** A lesson as it is written down. In the code, each `«wrong¦right»` marks a place where its two examples differ. */
export type Marked = readonly [title: string, rule: string, code: string];
