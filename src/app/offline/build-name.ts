// Each build's index.html carries its name, in a form that survives a host's rewriting of the HTML.

export const nameOfBuild = (hash: string): string => `culprit-${hash.slice(0, 16)}`;

export const buildNamedIn = (html: string): string | undefined => html.match(/culprit-[0-9a-f]{16}\b/)?.[0];
