/** From this probability on, a suspect is shown as confident, and its tokens are blamed at least as much. */
export const CONFIDENT = 0.5;
