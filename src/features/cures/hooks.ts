/** Connects the table of cures: its editor, the button on a spell's card, scrolls, and what a creature wears. */

import { ID, type Data, type Item5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { cureOf, readWearing } from "../../foundry/read/cures.ts";
import { identifierOf } from "../../foundry/read/identity.ts";
import { provide } from "../../foundry/read/readings.ts";
import { registerWindow } from "../../ui/apps/registry.ts";
import { drawCureButton } from "./card.ts";

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    /** The spell may be only an item's data. */
    "dnd5e.createScrollFromSpell": [spell: Item5e | Data, scroll: Data];
  }
}

const isItem = (spell: Item5e | Data): spell is Item5e => spell.documentName === "Item";

export default function watchCures(): void {
  provide("wearing", readWearing);
  registerWindow("cures", () => import("./window.ts"));
  listen("dnd5e.renderChatMessage", drawCureButton);
  // A scroll of a compendium's spell casts that spell, and so needs no mark.
  listen("dnd5e.createScrollFromSpell", (spell, scroll) => {
    if (isItem(spell) && !spell.pack && cureOf(spell))
      foundry.utils.setProperty(scroll, `flags.${ID}.spell`, identifierOf(spell));
  });
}
