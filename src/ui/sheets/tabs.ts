/** Puts the module's tabs on dnd5e's sheets, through the static lists that dnd5e offers for that, and adds the strip. */

import {
  findActor,
  isCreature,
  isItem,
  world,
  type Actor5e,
  type Data,
  type Item5e,
} from "../../foundry/host/documents.ts";
import { listen, type Sheet5e } from "../../foundry/host/hooks.ts";
import { LANG } from "../../foundry/host/language.ts";
import { kindOf } from "../../foundry/read/gear.ts";
import { holderSubject } from "../../foundry/read/loose-items.ts";
import { config, onSettingChange } from "../../foundry/settings/store.ts";
import { byId } from "../../rules/engine/lists.ts";
import { findControl } from "../parts/focus.ts";
import { templatePath } from "../parts/templates.ts";
import { drawWhileActive, type TabState } from "./active-tab.ts";
import { showDeficit } from "./deficit.ts";
import { drawMarks } from "./item-marks.ts";
import { addStrip } from "./strip.ts";
import { TAB } from "./tab.ts";

type SheetClass = { TABS: ({ tab: string } & Data)[]; PARTS: Record<string, object> };
declare const dnd5e: {
  applications: {
    actor: Record<"CharacterActorSheet" | "NPCActorSheet", SheetClass>;
    item: Record<"ItemSheet5e", SheetClass>;
  };
};

/** Whether this user is shown the module's tab on a document's sheet. */
export function hasTab(document: Actor5e | Item5e): boolean {
  if (!isItem(document)) return config().active.some((rule) => rule.switch) && isCreature(document);
  const { isGM } = world().user;
  if (!kindOf(document) || (document.system.identified === false && !isGM)) return false;
  const subject = holderSubject(document);
  const gear = byId(subject.creature.gear, document.id);
  const panels = subject.rules.flatMap((rule) => (gear && rule.display.gearPanel?.(subject.view(rule), gear)) ?? []);
  return panels.some(({ gmOnly }) => isGM || !gmOnly);
}

/** What is remembered about an open sheet from one of its renders to the next. */
interface SheetState extends TabState {
  hadTab: boolean;
  /** The key of the module's control that last had the focus. */
  focus?: string | undefined;
}

const openSheets = new Map<Sheet5e, SheetState>();

const isTabActive = (sheet: Sheet5e) => sheet.tabGroups.primary === TAB;

function stateOf(sheet: Sheet5e, element: HTMLElement): SheetState {
  const known = openSheets.get(sheet);
  if (known) return known;
  const state: SheetState = { hadTab: false };
  element.addEventListener("focusin", () => (state.focus = element.querySelector<HTMLElement>(":focus")?.dataset.key));
  openSheets.set(sheet, state);
  return state;
}

/** The strip goes under the name. If a version of dnd5e lays its header out in another way, it goes under the header. */
function addToHeader(element: HTMLElement, actor: Actor5e): void {
  const isNpc = actor.type === "npc";
  const box = element.querySelector(isNpc ? ".sheet-header > .stats > .top" : ".sheet-header > .left");
  addStrip(box ?? element.querySelector(".sheet-header"), box && !isNpc ? "inside" : "after", actor);
}

function addToMembers(_sheet: unknown, element: HTMLElement): void {
  for (const row of element.querySelectorAll<HTMLElement>(".member[data-uuid]"))
    addStrip(row.querySelector(".vitals .bars"), "inside", findActor(row.dataset.uuid ?? ""));
}

function onRender(sheet: Sheet5e & { isEditable?: boolean }, element: HTMLElement): void {
  const { document, isEditable } = sheet;
  const state = stateOf(sheet, element);
  state.hadTab = hasTab(document);
  const details = isItem(document) && element.querySelector<HTMLElement>('.tab[data-tab="details"]');
  if (details) drawMarks(details, document, { locked: isEditable === false, focus: state.focus ?? "" });
  if (isCreature(document)) addToHeader(element, document);
  const section = element.querySelector(`.tab[data-tab="${TAB}"]`);
  const root = section?.querySelector<HTMLElement>(".open-wounds");
  if (!section || !root) return;
  drawWhileActive(section, root, document, state);
  const { activeElement, body } = element.ownerDocument;
  if (activeElement === body) findControl(element, state.focus)?.focus({ preventScroll: true });
  if (isCreature(document)) showDeficit(element, document);
}

/** Opens the sheets that gain or lose the tab again, because dnd5e places a tab's part only on the first render. */
async function reopenChanged(): Promise<void> {
  const changed = [...openSheets].filter(([sheet, { hadTab }]) => hadTab !== hasTab(sheet.document));
  for (const [sheet] of changed) {
    await sheet.close({ animate: false });
    const [first] = (sheet.constructor as unknown as SheetClass).TABS;
    if (first && isTabActive(sheet)) sheet.tabGroups.primary = first.tab;
    await sheet.render({ force: true });
  }
}

export function addTabs(): void {
  const { actor, item } = dnd5e.applications;
  const part = { template: templatePath("tab"), scrollable: [""] };
  for (const sheet of [actor.CharacterActorSheet, actor.NPCActorSheet]) {
    sheet.TABS.push({ tab: TAB, label: `${LANG}.tab.wounds`, icon: "fa-solid fa-heart-crack", condition: hasTab });
    sheet.PARTS[TAB] = { ...part, container: { classes: ["tab-body"], id: "tabs" } };
  }
  item.ItemSheet5e.TABS.push({ tab: TAB, label: `${LANG}.tab.condition`, condition: hasTab });
  item.ItemSheet5e.PARTS[TAB] = part;

  // The sheet renders with the tab's last markup, so that it has the height to restore its scroll position.
  listen("dnd5e.prepareSheetContext", (sheet, id, context) => {
    if (id === TAB && isTabActive(sheet)) context.openWounds = openSheets.get(sheet)?.html;
  });
  listen(["renderCharacterActorSheet", "renderNPCActorSheet", "renderItemSheet5e"], onRender);
  listen("renderGroupActorSheet", addToMembers);
  listen(["closeCharacterActorSheet", "closeNPCActorSheet", "closeItemSheet5e"], (sheet) => {
    openSheets.delete(sheet);
  });
  onSettingChange("config", () => void reopenChanged());
}
