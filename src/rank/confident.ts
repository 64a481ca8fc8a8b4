/** From this probability on, a suspect or a fix is shown as confident. */
export const CONFIDENT = 0.5;
