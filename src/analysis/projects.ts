// Projects, as hosts see them. None of this loads the compiler.

export {
  belongsToProject,
  isSkippedFolder,
  isSourceFile,
  MOST_FILES,
  MOST_PROJECT_CHARACTERS,
  type ProjectFile,
  refusalOfProject,
  UNREADABLE_TEXT,
  type Whereabouts,
} from "../project/files.ts";
export { CONSTRUCTS, sortOfForbidden } from "../project/forbidden.ts";
export type { ReadLibrary } from "../project/libraries.ts";
