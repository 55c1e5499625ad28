/** Keeps the players' handout in the world's journal. */

import { enqueue } from "../../foundry/authority/queue.ts";
import { deletion } from "../../foundry/compat/foundry.ts";
import { ID, world, type Journal5e, type JournalPage5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { notify } from "../../foundry/host/notices.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { config, requireGm } from "../../foundry/settings/store.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { t } from "../../rules/engine/text.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { handoutView } from "./view.ts";

/** The fixed id keeps two GMs from making a handout each. */
const ENTRY_ID = stableId("handout");

const entryOf = (): Journal5e | undefined => world().journal.get(ENTRY_ID);

/** The page that is kept current. A GM who deletes it, or its entry, has no handout until they ask for one again. */
export const findHandout = (): JournalPage5e | undefined =>
  entryOf()?.pages.contents.find((page) => flagsOf(page).handout);

/** Stands for a page's words. Foundry and its editor may change the markup and the spacing without anyone's editing. */
const fingerprint = (html = "") =>
  stableId(new DOMParser().parseFromString(html, "text/html").body.textContent.replace(/\s/g, ""));

/** The handout's text as it should be now. Its flag remembers what was written. */
async function currentText() {
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("handout"), handoutView(config()));
  return { text: { content }, flags: { [ID]: { handout: fingerprint(content) } } };
}

async function addPage(): Promise<unknown> {
  const name = say(t("handout.title"));
  const page = { name, type: "text", ...(await currentText()) };
  const entry = entryOf();
  if (entry) return entry.createEmbeddedDocuments("JournalEntryPage", [page]);
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  return JournalEntry.implementation.create({ _id: ENTRY_ID, name, ownership, pages: [page] } as never, {
    keepId: true,
  });
}

/** Rewrites the handout if it is out of date. */
export async function updateHandout(): Promise<void> {
  const page = findHandout();
  if (!page) return;
  const [written, current] = [flagsOf(page).handout, await currentText()];
  if (written === current.flags[ID].handout) return;
  if (written === fingerprint(page.text.content)) await page.update(current);
  else await setAside(page);
}

/** A page that somebody has edited is theirs, so a new one takes over from it. */
async function setAside(page: JournalPage5e): Promise<void> {
  await addPage();
  await page.update({ name: say(t("handout.edited", { name: page.name })), ...deletion("flags", ID) });
  notify(t("handout.keptEdits"), "info");
}

/** Opens the handout, and first writes it if the world has none. */
export async function openHandout(): Promise<void> {
  if (!findHandout()) {
    requireGm();
    await enqueue(async () => findHandout() ?? addPage());
  }
  await entryOf()?.sheet?.render({ force: true, pageId: findHandout()?.id });
}
