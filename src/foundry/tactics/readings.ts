import { ABILITIES } from "../../rules/engine/creature.ts";
import { sum } from "../../rules/engine/lists.ts";
import { HOUR } from "../../rules/engine/units.ts";
import { bonusesTo, secondsOf } from "../compat/effects.ts";
import {
  selectedActors,
  type Activity5e,
  type Collection,
  type Data,
  type Item5e,
  type Message5e,
  type RollMethod,
} from "../host.ts";
import { currentTurn, seatOf } from "../read/combat.ts";
import { readAttack } from "../read/occasion.ts";
import { provide } from "../read/readings.ts";
import { recentMessages, strikeOn } from "../read/strikes.ts";

interface AttackActivity extends Activity5e {
  use(usage: Data, dialog: Data): Promise<{ message?: Message5e } | undefined>;
  refund(deltas: Data): Promise<void>;
  rollAttack: RollMethod;
}

export const attackOn = (item: Item5e | undefined): AttackActivity | undefined =>
  (item?.system as { activities?: Collection<AttackActivity> } | undefined)?.activities?.contents.find(
    ({ type }) => type === "attack",
  );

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
  provide("secrets", ({ system, items }) => ({
    saves: Object.fromEntries(ABILITIES.map((id) => [id, system.abilities[id].save?.value ?? 0])),
    features: items.contents.flatMap(({ type, name }) => (type === "feat" ? name : [])),
  }));
  provide("selected", () => selectedActors().map(({ uuid }) => uuid));
}
