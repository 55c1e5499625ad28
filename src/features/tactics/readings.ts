/** Reads from dnd5e what the tactics rules look up. `rules/tactics/marks/readings.ts` describes each reading. */

import { ABILITIES } from "../../rules/engine/creature.ts";
import { sum } from "../../rules/engine/lists.ts";
import type { Readings } from "../../rules/engine/readings.ts";
import { HOUR } from "../../rules/engine/units.ts";
import { armorClassKey } from "../../foundry/compat/dnd5e.ts";
import { bonusesTo, secondsOf } from "../../foundry/compat/effects.ts";
import { attackOn, selectedActors, type Actor5e, type Item5e } from "../../foundry/host/documents.ts";
import { currentTurn, seatOf } from "../../foundry/read/combat.ts";
import { readAttack } from "../../foundry/read/occasion.ts";
import { provide } from "../../foundry/read/readings.ts";
import { recentMessages, strikeOn } from "../../foundry/read/strikes.ts";
import { mayInspect } from "../../foundry/read/viewer.ts";

declare const dnd5e: { documents: { Trait: { keyLabel(key: string, config: { trait: string }): string } } };

/** The name of the plain item that a magic one is based on, such as "Longsword" for a Flame Tongue. */
function baseName({ type, system }: Item5e): string {
  const { baseItem } = (system.type ?? {}) as { baseItem?: string };
  return baseItem ? dnd5e.documents.Trait.keyLabel(baseItem, { trait: type === "weapon" ? "weapon" : "armor" }) : "";
}

function readSecrets(actor: Actor5e): Readings["secrets"] {
  const items = actor.items.contents;
  const magical = items.filter(({ system }) => system.equipped && system.properties?.has("mgc"));
  return {
    saves: Object.fromEntries(ABILITIES.map((id) => [id, actor.system.abilities[id].save?.value ?? 0])),
    features: items.flatMap(({ type, name }) => (type === "feat" ? name : [])),
    concealed: actor.type !== "character" && !mayInspect(actor),
    looks: Object.fromEntries(magical.map((item) => [item.id, baseName(item)])),
    fixedAc: !armorClassKey(actor).endsWith(".bonus"),
  };
}

export function provideReadings(): void {
  provide("strikes", (actor) => {
    const turn = currentTurn(seatOf(actor)?.combat);
    const strikes = turn ? recentMessages().flatMap((message) => strikeOn(message) ?? []) : [];
    return strikes.filter((strike) => strike.by === actor.uuid && strike.turn === turn);
  });
  provide("arms", ({ items }) =>
    items.contents.flatMap((item) => {
      const ready = item.type === "weapon" && (item.system.equipped || item.system.type?.value === "natural");
      const activity = ready && attackOn(item);
      return activity ? { ...readAttack(activity), name: item.name } : [];
    }),
  );
  provide("briefAc", ({ effects }) => {
    const brief = effects.contents.filter((effect) => effect.active && secondsOf(effect) < HOUR);
    return sum(
      brief.flatMap((effect) => bonusesTo(effect, "system.attributes.ac.bonus")),
      (value) => Math.max(0, value),
    );
  });
  provide("initiative", (actor) => seatOf(actor)?.combatant.initiative ?? null);
  provide("secrets", readSecrets);
  provide("selected", () => selectedActors().map(({ uuid }) => uuid));
}
