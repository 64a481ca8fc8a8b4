import { CONSTRUCTS, sortOfForbidden } from "../analysis/projects.ts";
import { UsageError } from "./exit-status.ts";
import type { Submission } from "./submissions.ts";
import { engineInThread } from "./worker/thread.ts";

/** A misspelt item would forbid nothing, and let every program pass. The compiler is asked about each. */
export async function vetForbidden(
  items: readonly string[],
  submissions: readonly Submission[],
  given: readonly string[],
): Promise<void> {
  const paths = [...given, ...submissions.flatMap((submission) => submission.paths)];
  const modules = new Set(paths.map((path) => path.replace(/^.*[\\/]|\.\w+$/gs, "").toLowerCase()));
  const engine = engineInThread();
  try {
    for (const item of items) {
      const sort = sortOfForbidden(item);
      const isOwn = /^[A-Z]/.test(item) && modules.has(item.replace(/\..*/s, "").toLowerCase());
      if (sort === "construct" || sort === "keyword" || isOwn) continue;
      const source = sort === "module" ? `module M = ${item}` : `let _ = ( ${item} )`;
      if (!/\s/.test(item) && (await engine.check({ source })).status === "ok") continue;
      throw new UsageError(
        `--forbid ${item}: This is no known module, value or keyword, nor one of ${Object.keys(CONSTRUCTS).join(", ")}.`,
      );
    }
  } finally {
    engine.stop();
  }
}
