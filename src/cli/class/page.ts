import { counted } from "../../analysis/verdict.ts";
import { oneLine } from "../report/style.ts";
import { type Mark, type Row, STATES, type State, type Table } from "./marks.ts";
import { html, Markup } from "./markup.ts";
import type { Case, Mistake } from "./mistakes.ts";
import style from "./page.css?raw";

export interface ClassReport {
  table: Table;
  mistakes: Mistake[];
  csv: { name: string; text: string };
  hasExamples: boolean;
}

const classOf = (state: State): string => state.replace(" ", "-");

/** Code stands between backticks. */
const prose = (text: string): Markup[] =>
  (text.charAt(0).toUpperCase() + text.slice(1))
    .split(/`([^`\n]+)`/)
    .map((piece, index) => (index % 2 === 1 ? html`<code>${piece}</code>` : html`${piece}`));

const cell = ({ state, note, near }: Mark, exercise: string | undefined): Markup =>
  html`<td class="${classOf(state)}"><b>${state}</b>${
    near
      ? html`<small>has <code>${near}</code>: did you mean <code>${exercise}</code>?</small>`
      : note && html`<small>${prose(note)}</small>`
  }</td>`;

const passing = (marks: readonly (Mark | undefined)[]): string =>
  `${marks.filter((mark) => mark?.state === "passing").length} of ${marks.length}`;

const row = ({ submission, errors, marks }: Row, exercises: readonly string[]): Markup =>
  html`<tr><th scope="row">${oneLine(submission)}</th>${marks.map((mark, index) => cell(mark, exercises[index]))}<td class="sum">${passing(marks)}</td><td class="sum">${errors}</td></tr>\n`;

const grid = ({
  exercises,
  rows,
}: Table): Markup => html`<div class="scroll" tabindex="0" role="region" aria-label="Submissions by exercise"><table>
<thead><tr><th scope="col">Submission</th>${exercises.map((name) => html`<th scope="col"><code>${name}</code></th>`)}<th scope="col" class="sum">Passing</th><th scope="col" class="sum">Errors</th></tr></thead>
<tbody>${rows.map((each) => row(each, exercises))}</tbody>
<tfoot><tr><th scope="row">Passing</th>${exercises.map((_, index) => html`<td>${passing(rows.map(({ marks }) => marks[index]))}</td>`)}<td></td><td class="sum">${rows.reduce((sum, { errors }) => sum + errors, 0)}</td></tr></tfoot>
</table></div>`;

function legend({ table, hasExamples }: ClassReport): Markup {
  const meanings: Record<State, string> = {
    passing: hasExamples ? "checks, and passes its examples" : "checks; no examples were run",
    failing: "checks, but fails an example or breaks a rule",
    "ill-typed": "has an error, or uses code that has one",
    missing: "not defined, or only a stub",
    "not checked": "the file was refused",
  };
  const used = STATES.filter((state) =>
    table.rows.some(({ marks }) => marks.some((mark) => mark.state === state)),
  );
  return html`<ul class="legend">${used.map((state) => html`<li><b class="${classOf(state)}">${state}</b> ${meanings[state]}</li>`)}</ul>`;
}

const example = ({ place, line, words }: Case): Markup =>
  html`<figure><figcaption>${oneLine(place)}</figcaption><pre>${line.before}<mark>${line.marked}</mark>${line.after}</pre><p>${prose(words)}</p></figure>`;

const mistake = ({ title, rule, submissions, errors, cases }: Mistake, all: number): Markup => html`<li>
<header><h3>${prose(title)}</h3><span><meter max="${all}" value="${submissions}" aria-hidden="true"></meter>${submissions} of ${counted(all, "submission")}${errors > submissions && `, ${errors} times`}</span></header>
${rule && html`<p class="rule">${prose(rule)}</p>`}${cases.map(example)}</li>\n`;

/** One file, with no script, that asks nothing of the network. */
export function pageOf(report: ClassReport): string {
  const { table, mistakes, csv } = report;
  const { exercises, rows } = table;
  const complete = rows.filter(
    ({ errors, marks }) => errors === 0 && marks.every(({ state }) => state === "passing"),
  );
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Class report · Culprit</title>
<style>${new Markup(style)}</style>
<main>
<h1>Class report</h1>
<p class="lead">${counted(rows.length, "submission")}, ${counted(exercises.length, "exercise")}. ${complete.length} of ${rows.length} pass everything.</p>
<header><h2>Submissions by exercise</h2><a download="${csv.name}" href="data:text/csv;charset=utf-8;base64,${Buffer.from(csv.text).toString("base64")}">Download as CSV</a></header>
${grid(table)}
${legend(report)}
<h2>Commonest mistakes</h2>
${
  mistakes.length === 0
    ? html`<p>No submission has an error.</p>`
    : html`<p class="lead">Each error is counted under its likeliest cause, which can be wrong.</p><ol>${mistakes.map((each) => mistake(each, rows.length))}</ol>`
}
</main>
</html>
`.text;
}
