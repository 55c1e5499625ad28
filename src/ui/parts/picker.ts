/** Fields that name an item or a creature: a list of the likely ones, dnd5e's compendium browser, and drops. */

import {
  findDocument,
  isCreature,
  loadDocument,
  selectedActors,
  targetedActors,
  world,
} from "../../foundry/host/documents.ts";
import type { Actor5e, Data, Document5e } from "../../foundry/host/documents.ts";
import { isPhysical } from "../../foundry/read/catalog.ts";
import { appearanceOf } from "../../foundry/read/creature.ts";
import { unique } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";

declare const dnd5e: { applications: { CompendiumBrowser: { selectOne(options: Data): Promise<string | null> } } };

const PHYSICAL = ["weapon", "equipment", "consumable", "tool", "loot", "container"];

const isKnown = (document: Document5e) => document.testUserPermission(world().user, "LIMITED");

const nameOf = (document: Document5e) =>
  isCreature(document) && !isKnown(document) ? appearanceOf(document).name : document.name;

/** The UUIDs and names to list: the current choice, targeted and selected tokens, and what the sidebar shows. */
export function candidates(of: "Item" | "Actor", chosen: string): [string, string][] {
  const { items, actors } = world();
  const listed: Document5e[] = of === "Item" ? items.contents.filter(isPhysical) : actors.contents.filter(isCreature);
  const isNpc = (document: Document5e) => Number(document.type === "npc");
  const sorted = listed.filter(isKnown).sort((a, b) => isNpc(a) - isNpc(b) || a.name.localeCompare(b.name));
  const onCanvas: Actor5e[] = of === "Actor" ? [...targetedActors(), ...selectedActors().filter(isCreature)] : [];
  const all = unique([findDocument(chosen) ?? [], onCanvas, sorted].flat());
  return all.map((document) => [document.uuid, nameOf(document)]);
}

/** Selects a document in a field, and adds it to the list first if it is not there. */
async function choose(field: HTMLElement, uuid: string): Promise<void> {
  const [document, wantsItem] = [await loadDocument(uuid), field.dataset.drops === "Item"];
  if (!document || !(wantsItem ? isPhysical(document) : isCreature(document)))
    throw new Refusal(t(wantsItem ? "picker.notAWare" : "error.notACreature"));
  const select = field.querySelector("select");
  if (!select) return;
  if (![...select.options].some(({ value }) => value === uuid)) select.add(new Option(nameOf(document), uuid), 1);
  select.value = uuid;
  select.dispatchEvent(new Event("input", { bubbles: true }));
}

/** What was dragged from a sidebar or a sheet, as far as it can be read. */
export function readDrop({ dataTransfer }: DragEvent): { type?: string; uuid?: string } {
  try {
    return (JSON.parse(dataTransfer?.getData("text/plain") ?? "") as Data | null) ?? {};
  } catch {
    return {};
  }
}

/** Puts a document that was dropped anywhere on a window into the first field that takes its kind. */
export async function chooseDropped(root: HTMLElement, event: DragEvent): Promise<void> {
  const fields = [...root.querySelectorAll<HTMLElement>("[data-drops]")];
  const { type, uuid } = readDrop(event);
  const field = fields.find(({ dataset }) => dataset.drops === type) ?? fields[0];
  if (!uuid || !field) return;
  event.preventDefault();
  await choose(field, uuid);
}

/** Lets the user pick an item in dnd5e's compendium browser, for the field that this button belongs to. */
export async function browseItems(button: HTMLElement): Promise<void> {
  const filters = { locked: { documentClass: "Item", types: new Set(PHYSICAL) } };
  const uuid = await dnd5e.applications.CompendiumBrowser.selectOne({ filters, tab: "physical" });
  const field = button.closest<HTMLElement>("[data-drops]");
  if (uuid && field) await choose(field, uuid);
}
