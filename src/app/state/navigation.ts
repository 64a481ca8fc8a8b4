import * as z from "zod/mini";
import { draftOf } from "../formats/draft.ts";
import { decodeLink, type Link } from "../formats/link.ts";
import { bookmarkSchema, currentBookmark, openBookmark } from "./bookmark.ts";
import { dismiss, notify } from "./notices.ts";
import { keepAndOpen, openFile, openSheet, useSheet } from "./sheet.ts";
import { resumeShow, showSchema, startShow, useView } from "./show.ts";

/** What this tab has open. It lives in `history.state`, which survives a reload and is the tab's own. */
const placeSchema = z.object({
  version: z.literal(1),
  bookmark: bookmarkSchema,
  /** The open file of a project. */
  file: z.optional(z.string()),
  show: z.optional(showSchema),
  isCompact: z.boolean(),
});

type Place = z.infer<typeof placeSchema>;

/** Whether the link in the address bar still describes what is on the screen. */
let isLinkCurrent: () => boolean = () => false;
let isArriving = false;

function rememberPlace(): void {
  if (isArriving) return;
  const { file } = useSheet.getState();
  const place: Place = { version: 1, bookmark: currentBookmark(), file, ...useView.getState() };
  try {
    history.replaceState(place, "", isLinkCurrent() ? location.href : location.pathname + location.search);
  } catch {
    // Safari refuses calls that come too fast. The drafts are saved regardless.
  }
}

/** Whether the place holds the text itself, or should, and not only a draft's id. */
const holdsText = (): boolean =>
  typeof history.state?.bookmark === "object" || typeof currentBookmark() === "object";

function openPlace({ bookmark, file, show, isCompact }: Place): void {
  useView.setState({ show: undefined, isCompact });
  if (show) resumeShow(show);
  else openBookmark(bookmark);
  if (file) openFile(file);
}

function openLink(link: Link): void {
  const { fixes = true, ...settings } = link.settings ?? {};
  useView.setState({ isCompact: link.view === "compact" });
  if ("deck" in link) startShow(link.view, link.deck, { fixes, settings, isFromLink: true });
  else {
    useView.setState({ show: undefined });
    const draft = draftOf(link.program, fixes, settings);
    if (link.keep) keepAndOpen(draft);
    else openSheet(draft);
  }
}

async function arrive(): Promise<void> {
  isArriving = true;
  const place = placeSchema.safeParse(history.state).data;
  const { content: link, problem } = location.hash ? await decodeLink(location.hash) : {};
  if (problem) notify({ id: "link", text: problem, isLasting: true });
  else dismiss("link");

  if (place) openPlace(place);
  else if (link) openLink(link);
  else if (useSheet.getState().key === 0) openBookmark();

  const { key } = useSheet.getState();
  const deck = useView.getState().show?.deck;
  isLinkCurrent = () => {
    const [sheet, view] = [useSheet.getState(), useView.getState()];
    if (!link || view.show?.deck !== deck) return false;
    return deck !== undefined || view.isCompact || (sheet.key === key && !sheet.receipt);
  };
  isArriving = false;
  rememberPlace();
}

/** Opens what the address and the tab's history ask for, now and whenever they change. */
export async function startNavigation(): Promise<void> {
  useSheet.subscribe(({ key, receipt, file }, before) => {
    const isSameDraft = key === before.key && receipt && receipt.id === before.receipt?.id;
    if (!isSameDraft || file !== before.file || holdsText()) rememberPlace();
  });
  useView.subscribe(rememberPlace);
  addEventListener("popstate", arrive);
  await arrive();
}
