import type { ReactNode } from "react";

interface Props {
  caption: string;
  head: string[];
  /** Each starts with its own heading. */
  rows: string[][];
}

/** A chart's numbers, for screen readers. */
export function DataTable({ caption, head, rows }: Props): ReactNode {
  return (
    <div className="unseen">
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {head.map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([title, ...cells]) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              {cells.map((cell, column) => (
                <td key={head[column + 1]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
