/** Hordes: several monsters of one kind make a single attack, with +1 to hit and to damage for each after the first. */

import { distance, surroundings } from "../core/space.ts";
import { number } from "../engine/fields.ts";
import { unique } from "../engine/lists.ts";
import { bonus } from "../engine/modifiers.ts";
import type { Rider } from "../engine/occasion.ts";
import { defineRule, hear, onIn, type View } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { marks } from "./marks/marks.ts";
import { ATTACKED, JOINED_ATTACK } from "./marks/messages.ts";
import { isAttackRoll } from "./marks/special-attacks.ts";
import { anyWeapon, tacticalAction, type WeaponInput } from "./marks/tactical-action.ts";

const LARGEST = 50;

/** The largest horde that is offered to a creature without a token, whose fellows cannot be counted. */
const LARGEST_WITHOUT_TOKEN = 10;

export const hordes = defineRule({
  id: "hordes",
  icon: "people-group",
  switch: onIn("old-school"),
  needs: [marks],
  queries: {
    riders: (view, occasion) => (isAttackRoll(occasion) && view.creature.npc ? hordeRiders(view) : []),
  },
  messages: [
    hear(ATTACKED, (ctx, { riders, target }) => {
      // The horde's own rider costs nothing, so the others need to hear only of an attack that has a second rider.
      if (riders.length < 2) return;
      for (const uuid of othersInHorde(ctx, riders, target)) ctx.tell(uuid, JOINED_ATTACK, { riders });
    }),
  ],
  actions: {
    hordeAttack: tacticalAction({
      icon: "people-group",
      requires: [(view) => largestHorde(view) < 2 && noHorde(view), anyWeapon.required],
      inputs(view): WeaponInput & { hordeSize?: ReturnType<typeof number> } {
        const [most, selected] = [largestHorde(view), selectedHorde(view)];
        if (most < 2) return {};
        return {
          hordeSize: number(selected > 1 && selected <= most ? selected : most, 2, most),
          ...anyWeapon.inputs(view),
        };
      },
      attack: (view, use) => ({ gear: anyWeapon.chosen(view, use).gear, rider: `horde${use.inputs.hordeSize}` }),
    }),
  },
  display: {
    page: "tactics",
    panels: ({ creature }) => (creature.npc ? [{ title: t("rule.hordes.name") }] : []),
  },
});

/** The UUID of a token's actor ends with the id of the actor that it was made from. */
const kindOf = (uuid: string) => uuid.split(".").at(-1);

/** Keeps the creatures that could join this one in a horde: others of its kind that can act. */
function fellowsAmong(view: View, uuids: string[]): string[] {
  const own = view.creature.uuid;
  return uuids.filter((uuid) => uuid !== own && kindOf(uuid) === kindOf(own) && view.other(uuid)?.canAct);
}

function largestHorde(view: View): number {
  if (!view.creature.npc) return 0;
  const { own, others } = surroundings(view);
  const present = others.map(({ uuid }) => uuid);
  return own ? Math.min(LARGEST, 1 + fellowsAmong(view, present).length) : LARGEST_WITHOUT_TOKEN;
}

const selectedHorde = (view: View) => 1 + fellowsAmong(view, view.read("selected")).length;

const noHorde = (view: View) => t(view.creature.npc ? "needs.others" : "needs.monster");

/** One rider for each size that the horde could have, or else a single rider that says why there can be no horde. */
function hordeRiders(view: View): Rider[] {
  const most = largestHorde(view);
  const shared = { group: "horde", icon: "people-group" };
  if (most < 2) return [{ ...shared, id: "horde2", name: t("hordes.name"), modifiers: [], refusal: noHorde(view) }];
  const selected = selectedHorde(view);
  const sizes = Array.from({ length: most - 1 }, (_, i) => i + 2);
  return sizes.map((size) => ({
    ...shared,
    id: `horde${size}`,
    name: t("hordes.of", { count: size }),
    modifiers: bonus(size - 1, "attack", "damage"),
    suggested: size === selected,
  }));
}

/** The other creatures in an attack with these riders: first those that are selected, then those nearest the target. */
function othersInHorde(view: View, riders: string[], target: string): string[] {
  const size = Math.max(1, ...riders.map((id) => Number(/^horde(\d+)$/.exec(id)?.[1] ?? 0)));
  const { own, others } = surroundings(view);
  if (!own || size < 2) return [];
  const centre = others.find(({ uuid }) => uuid === target) ?? own;
  const nearest = others.toSorted((a, b) => distance(a, centre) - distance(b, centre)).map(({ uuid }) => uuid);
  return fellowsAmong(view, unique([...view.read("selected"), ...nearest])).slice(0, size - 1);
}
