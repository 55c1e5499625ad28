/** Puts our tabs on dnd5e's sheets, through the static lists that it offers for that. */

import { listen, type Sheet5e } from "../../foundry/host/hooks.ts";
import {
  isCreature,
  isItem,
  modulePath,
  world,
  type Actor5e,
  type Data,
  type Item5e,
} from "../../foundry/host/documents.ts";
import { LANG } from "../../foundry/host/language.ts";
import { kindOf } from "../../foundry/read/gear.ts";
import { marksFor } from "../../foundry/read/item-marks.ts";
import { holderSubject } from "../../foundry/read/loose-items.ts";
import { config, onSettingChange } from "../../foundry/settings/store.ts";
import { byId } from "../../rules/engine/lists.ts";
import { loaded, whenLoaded } from "../cards/hooks.ts";

/** No hyphen: dnd5e strips a tab's class by word characters. */
export const TAB = "openWounds";

type SheetClass = { TABS: ({ tab: string } & Data)[]; PARTS: Record<string, object> };
declare const dnd5e: { applications: { actor: Record<string, SheetClass>; item: Record<string, SheetClass> } };

export function hasTab(document: Actor5e | Item5e): boolean {
  if (!isItem(document)) return config().active.some((rule) => rule.switch) && isCreature(document);
  const { isGM } = world().user;
  if (!kindOf(document) || (document.system.identified === false && !isGM)) return false;
  const subject = holderSubject(document);
  const gear = byId(subject.creature.gear, document.id);
  const panels = subject.rules.flatMap((rule) => (gear && rule.gearPanel?.(subject.view(rule), gear)) ?? []);
  return panels.some(({ gmOnly }) => isGM || !gmOnly);
}

/** For each open sheet: whether it was drawn with our tab, and our control that has the focus. */
const open = new Map<Sheet5e, { hadTab: boolean; focus?: string | undefined }>();

function onRender(sheet: Sheet5e, element: HTMLElement) {
  const state = open.get(sheet) ?? { hadTab: false };
  if (!open.has(sheet))
    element.addEventListener("focusin", ({ target }) => (state.focus = (target as HTMLElement).dataset.key));
  open.set(sheet, Object.assign(state, { hadTab: hasTab(sheet.document) }));
  const { document, isEditable } = sheet as Sheet5e & { isEditable?: boolean };
  const details = element.querySelector<HTMLElement>('.tab[data-tab="details"]');
  const isMarkable = details && isItem(document) && marksFor(document).length > 0;
  const root = element.querySelector<HTMLElement>(`.tab[data-tab="${TAB}"] > .open-wounds`);
  if (!root && !isMarkable) return undefined;
  return whenLoaded(({ drawMarks, drawTab, showDeficit }) => {
    if (isMarkable) drawMarks(details, document, { locked: isEditable === false, focus: state.focus ?? "" });
    if (!root) return;
    drawTab(root, document, state.focus);
    if (isCreature(document)) showDeficit(element, document);
  });
}

/** A tab's part finds its place in a sheet only on the first render. */
async function reopenChanged(): Promise<void> {
  const changed = [...open].filter(([sheet, { hadTab }]) => hadTab !== hasTab(sheet.document));
  for (const [sheet] of changed) {
    await sheet.close({ animate: false });
    if (sheet.tabGroups.primary === TAB)
      sheet.tabGroups.primary = (sheet.constructor as unknown as SheetClass).TABS[0]!.tab;
    await sheet.render({ force: true });
  }
}

export function addTabs(): void {
  const { actor, item } = dnd5e.applications;
  const part = { template: modulePath("templates/tab.hbs"), scrollable: [""] };
  for (const sheet of [actor.CharacterActorSheet!, actor.NPCActorSheet!]) {
    sheet.TABS.push({ tab: TAB, label: `${LANG}.tab.wounds`, icon: "fa-solid fa-heart-crack", condition: hasTab });
    sheet.PARTS[TAB] = { ...part, container: { classes: ["tab-body"], id: "tabs" } };
  }
  item.ItemSheet5e!.TABS.push({ tab: TAB, label: `${LANG}.tab.condition`, condition: hasTab });
  item.ItemSheet5e!.PARTS[TAB] = part;

  // Drawn with the sheet, so that the sheet can restore the scroll position.
  listen("dnd5e.prepareSheetContext", ({ document }, id, context) => {
    if (id === TAB) context.openWounds = loaded?.tabView(document).render();
  });
  listen(["renderCharacterActorSheet", "renderNPCActorSheet", "renderItemSheet5e"], onRender);
  listen(["closeCharacterActorSheet", "closeNPCActorSheet", "closeItemSheet5e"], (sheet) => void open.delete(sheet));
  onSettingChange("config", () => void reopenChanged());
}
