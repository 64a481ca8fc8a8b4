// Expressions for drivers other than Playwright to evaluate in the page. Each gives a promise.

const until = (condition: string): string =>
  `new Promise(function look(done) { (${condition}) ? done() : setTimeout(look, 25, done); })`;

export const waitForText = (text: string): string =>
  until(`document.body?.textContent.includes(${JSON.stringify(text)})`);

/** Pastes a program over the editor's, and gives the text of its verdicts once they have settled. */
export const verdictsOn = (source: string): string => `(async () => {
  const editor = document.querySelector(".cm-content");
  const modifier = navigator.platform.startsWith("Mac") ? "metaKey" : "ctrlKey";
  editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", [modifier]: true, bubbles: true }));
  const paste = new Event("paste", { bubbles: true, cancelable: true });
  paste.clipboardData = { getData: () => ${JSON.stringify(source)} };
  editor.dispatchEvent(paste);
  await new Promise((rendered) => setTimeout(rendered));
  await ${until(`document.querySelector(".app").dataset.stage !== "working"`)};
  return [...document.querySelectorAll(".verdicts > :not(.announcer)")].map((part) => part.textContent).join(" ");
})()`;
