/** Our tabs on Tidy 5e Sheets, which does not read dnd5e's lists of tabs. */

import { listen } from "../foundry/hooks.ts";
import type { Actor5e, Item5e } from "../foundry/host.ts";
import { LANG } from "../foundry/language.ts";
import { reportFailure } from "../foundry/notices.ts";
import { whenLoaded } from "./hooks.ts";
import { hasTab, TAB } from "./sheets.ts";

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

/** With the `force` scheme Tidy leaves the tab's contents alone between renders, and ours keep themselves up to date. */
function fill({ app, tabContentsElement: tab }: Parameters<TidyTab["onRender"]>[0]): void {
  if (!tab || tab.querySelector(".open-wounds")) return;
  const root = tab.appendChild(
    Object.assign(tab.ownerDocument.createElement("div"), { className: "open-wounds ow-tab" }),
  );
  whenLoaded(({ drawTab }) => drawTab(root, app.document))?.catch((error) => reportFailure(error, "Tidy 5e"));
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
        enabled: ({ document }) => hasTab(document),
        onRender: fill,
      });
    api.registerCharacterTab(tab("wounds"));
    api.registerNpcTab(tab("wounds"));
    api.registerItemTab(tab("condition"));
  });
}
