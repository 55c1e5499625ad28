/** Puts the module's tabs on Tidy 5e Sheets, which does not read dnd5e's lists of tabs. */

import { listen } from "../../foundry/host/hooks.ts";
import { isItem, type Actor5e, type Item5e } from "../../foundry/host/documents.ts";
import { LANG } from "../../foundry/host/language.ts";
import { marksFor } from "../../foundry/read/item-marks.ts";
import { drawMarks } from "./item-marks.ts";
import { drawTab } from "./tab.ts";
import { hasTab, TAB } from "./tabs.ts";

type Sheet = { document: Actor5e | Item5e };

interface TidyTab {
  tabId: string;
  title: string;
  iconClass: string;
  renderScheme: "force";
  enabled(context: Sheet): boolean;
  onRender(params: { app: Sheet; tabContentsElement: HTMLElement | null }): void;
}

interface TidyApi extends Record<`register${"Character" | "Npc" | "Item"}Tab`, (tab: object) => void> {
  models: { HtmlTab: new (tab: TidyTab) => object };
}

/** With the `force` scheme, Tidy leaves a tab's contents alone between renders, so the tab is mounted only once. */
function fill({ app, tabContentsElement: tab }: Parameters<TidyTab["onRender"]>[0]): void {
  if (!tab) return;
  const { document } = app;
  if (hasTab(document) && !tab.querySelector(".open-wounds")) {
    const root = Object.assign(tab.ownerDocument.createElement("div"), { className: "open-wounds ow-tab" });
    tab.prepend(root);
    drawTab(root, document);
  }
  if (isItem(document)) drawMarks(tab, document);
}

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
  });
}
