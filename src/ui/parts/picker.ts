/** Fields that name an item or a creature: a list of the likely ones, dnd5e's compendium browser, and drops. */

import { findDocument, isCreature, selectedActors, targetedActors, world } from "../../foundry/host/documents.ts";
import type { Actor5e, Data, Document5e } from "../../foundry/host/documents.ts";
import { isPhysical, loadDocument } from "../../foundry/read/catalog.ts";
import { appearanceOf } from "../../foundry/read/creature.ts";
import { unique } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import type { Handlers } from "./clicks.ts";
import type { Frame } from "../apps/frame.ts";

declare const dnd5e: { applications: { CompendiumBrowser: { selectOne(options: Data): Promise<string | null> } } };

const PHYSICAL = ["weapon", "equipment", "consumable", "tool", "loot", "container"];

const isKnown = (document: Document5e) => document.testUserPermission(world().user, "LIMITED");

const nameOf = (document: Document5e) =>
  isCreature(document) && !isKnown(document) ? appearanceOf(document).name : document.name;

/** UUIDs and names: what is chosen already, the tokens in hand, and what this user can see in the sidebar. */
export function candidates(of: "Item" | "Actor", chosen: string): [string, string][] {
  const { items, actors } = world();
  const listed: Document5e[] = of === "Item" ? items.contents.filter(isPhysical) : actors.contents.filter(isCreature);
  const isNpc = (document: Document5e) => Number(document.type === "npc");
  const sorted = listed.filter(isKnown).sort((a, b) => isNpc(a) - isNpc(b) || a.name.localeCompare(b.name));
  const inHand: Actor5e[] = of === "Actor" ? [...targetedActors(), ...selectedActors().filter(isCreature)] : [];
  const all = unique([findDocument(chosen) ?? [], inHand, sorted].flat());
  return all.map((document) => [document.uuid, nameOf(document)]);
}

async function choose(field: HTMLElement, uuid: string): Promise<void> {
  const [document, wantsItem] = [await loadDocument(uuid), field.dataset.drops === "Item"];
  if (!(wantsItem ? isPhysical(document) : isCreature(document)))
    throw new Refusal(t(wantsItem ? "picker.notAWare" : "error.notACreature"));
  const select = field.querySelector("select")!;
  if (![...select.options].some(({ value }) => value === uuid)) select.add(new Option(nameOf(document!), uuid), 1);
  select.value = uuid;
  select.dispatchEvent(new Event("input", { bubbles: true }));
}

function dropped({ dataTransfer }: DragEvent): { type?: string; uuid?: string } {
  try {
    return (JSON.parse(dataTransfer?.getData("text/plain") ?? "") as Data | null) ?? {};
  } catch {
    return {};
  }
}

/** What is dropped anywhere on the window goes to the first field that takes its kind. */
export function connectPickers({ root, on }: Frame): Handlers {
  const fields = [...root.querySelectorAll<HTMLElement>("[data-drops]")];
  if (!fields.length) return {};
  on("dragover", (_, event) => event.preventDefault());
  on("drop", (_, event) => {
    const { type, uuid } = dropped(event);
    if (!uuid) return undefined;
    event.preventDefault();
    return choose(fields.find(({ dataset }) => dataset.drops === type) ?? fields[0]!, uuid);
  });
  return {
    async browse(_, { target }) {
      const filters = { locked: { documentClass: "Item", types: new Set(PHYSICAL) } };
      const uuid = await dnd5e.applications.CompendiumBrowser.selectOne({ filters, tab: "physical" });
      if (uuid) await choose((target as Element).closest("[data-drops]")!, uuid);
    },
  };
}
