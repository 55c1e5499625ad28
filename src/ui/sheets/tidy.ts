/** Puts the module's tabs and its strip on Tidy 5e Sheets, which does not read dnd5e's lists of tabs. */

import { listen } from "../../foundry/host/hooks.ts";
import { findActor, isItem, type Actor5e, type Item5e } from "../../foundry/host/documents.ts";
import { LANG } from "../../foundry/host/language.ts";
import { marksFor } from "../../foundry/read/item-marks.ts";
import { drawWhileActive } from "./active-tab.ts";
import { drawMarks } from "./item-marks.ts";
import { addStrip } from "./strip.ts";
import { TAB } from "./tab.ts";
import { hasTab } from "./tabs.ts";

type Sheet = { document: Actor5e | Item5e };

interface TidyTab {
  tabId: string;
  title: string;
  iconClass: string;
  renderScheme: "force";
  enabled(context: Sheet): boolean;
  onRender(params: { app: Sheet; tabContentsElement: HTMLElement | null }): void;
}

/** Content with no markup of its own, which Tidy only tells of each render. */
interface TidyContent {
  onRender(params: { app: { document: Actor5e }; element: HTMLElement }): void;
}

type Registration = `register${"Character" | "Npc" | "Item"}Tab` | `register${"Character" | "Npc" | "Group"}Content`;

interface TidyApi extends Record<Registration, (model: object) => void> {
  models: { HtmlTab: new (tab: TidyTab) => object; HtmlContent: new (content: TidyContent) => object };
}

/** With the `force` scheme, Tidy leaves a tab's contents alone between renders, so the tab is mounted only once. */
function fill({ app, tabContentsElement: tab }: Parameters<TidyTab["onRender"]>[0]): void {
  if (!tab) return;
  const { document } = app;
  if (hasTab(document) && !tab.querySelector(".open-wounds")) {
    const root = Object.assign(tab.ownerDocument.createElement("div"), { className: "open-wounds ow-tab" });
    tab.prepend(root);
    drawWhileActive(tab, root, document);
  }
  if (isItem(document)) drawMarks(tab, document);
}

/** The strip goes under the subtitle on a Quadrone sheet, and under the name on a classic one. */
const addToHeader: TidyContent["onRender"] = ({ app, element }) => {
  const subtitle = element.querySelector('[data-tidy-sheet-part="subtitle-row"]')?.parentElement;
  addStrip(subtitle ?? element.querySelector('[data-tidy-sheet-part="name-header-row"]'), "after", app.document);
};

/** Quadrone's rows have a member's UUID, and the classic sheet's its id. */
const addToMembers: TidyContent["onRender"] = ({ element }) => {
  for (const row of element.querySelectorAll<HTMLElement>(".group-member[data-uuid], .group-member-list-item")) {
    const { memberId, uuid = `Actor.${memberId}` } = row.dataset;
    addStrip(row.querySelector(":scope > :is(.item-label, .flex-column.flex-1)"), "inside", findActor(uuid));
  }
};

export function addTidyTabs(): void {
  listen("tidy5e-sheet.ready", (untyped) => {
    const api = untyped as TidyApi;
    const tab = (name: string) =>
      new api.models.HtmlTab({
        tabId: TAB,
        title: `${LANG}.tab.${name}`,
        iconClass: "fa-solid fa-heart-crack",
        renderScheme: "force",
        enabled: ({ document }) => hasTab(document) || (isItem(document) && marksFor(document).length > 0),
        onRender: fill,
      });
    api.registerCharacterTab(tab("wounds"));
    api.registerNpcTab(tab("wounds"));
    api.registerItemTab(tab("condition"));
    api.registerCharacterContent(new api.models.HtmlContent({ onRender: addToHeader }));
    api.registerNpcContent(new api.models.HtmlContent({ onRender: addToHeader }));
    api.registerGroupContent(new api.models.HtmlContent({ onRender: addToMembers }));
  });
}
