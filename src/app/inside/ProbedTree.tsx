import { type ReactNode, useEffect, useState } from "react";
import type { DiagnosedError } from "../../analysis/diagnosis.ts";
import { type Edge, edgesOf } from "../../analysis/model.ts";
import { Prose } from "../controls/Prose.tsx";
import { type Trees, treesAt } from "../engine/live.ts";
import { useEngine } from "../state/engine.ts";
import { useFocus } from "../state/focus.ts";
import { ArcDiagram } from "./ArcDiagram.tsx";

interface Props {
  source: string;
  error: DiagnosedError | undefined;
}

/** The trees of the definition at the cursor, or of the broken one until the cursor has been placed. */
function useTrees({ source, error }: Props): Trees | string | undefined {
  const [trees, setTrees] = useState<Trees | string>();
  const definitions = useEngine(({ result }) => result?.diagnosis.definitions);
  const offset = useFocus(({ cursor }) =>
    cursor === 0
      ? (error?.definition.from ?? 0)
      : (definitions?.findLast(({ from }) => from <= cursor)?.from ?? 0),
  );
  useEffect(() => {
    let isWanted = true;
    void treesAt(source, offset)
      .catch((fault: Error) => `The tree could not be drawn. ${fault.message}`)
      .then((found) => isWanted && setTrees(found));
    return () => {
      isWanted = false;
    };
  }, [source, offset]);
  return trees;
}

function Comparison({ name, words, parents, recovered }: Trees): ReactNode {
  const real = edgesOf(parents);
  const isReal = ([a, b]: Edge): boolean => parents[a] === b || parents[b] === a;
  const subject = name ? `\`${name}\`` : "this definition";
  return (
    <>
      <p>
        <Prose
          text={`In ${subject}, it finds ${recovered.filter(isReal).length} of the compiler's ${real.length} links.`}
        />
      </p>
      <ArcDiagram words={words} above={real} below={recovered} isRight={isReal} />
      <ul className="arc-key row aside" aria-hidden>
        <li className="real">The compiler's tree</li>
        <li className="right">The probe's, where it agrees</li>
        <li className="wrong">The probe's, where it does not</li>
      </ul>
      <ul className="unseen" aria-label="The probe's links">
        {recovered.map((edge) => (
          <li key={edge.join()}>
            {words[edge[0]]} to {words[edge[1]]}: {isReal(edge) ? "right" : "wrong"}
          </li>
        ))}
      </ul>
    </>
  );
}

export function ProbedTree(props: Props): ReactNode {
  const trees = useTrees(props);
  return (
    <section className="card padded stack" aria-label="The tree in its vectors">
      <h2>The tree in its vectors</h2>
      <p className="aside">
        Here the model gets the bare tokens, and no tree. A probe then joins those whose vectors lie closest.
        The model was never asked to learn trees, so expect a rough one.
      </p>
      {typeof trees === "object" ? <Comparison {...trees} /> : <p>{trees ?? "Probing…"}</p>}
    </section>
  );
}
