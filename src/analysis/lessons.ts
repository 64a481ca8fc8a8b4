// Apart from the rest, so that the page loads the lessons only when one is asked for.
export { type Example, type Lesson, lessonOn } from "../explain/lessons/lessons.ts";
