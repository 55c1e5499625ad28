import { distance, surroundings } from "../../core/space.ts";
import { unique } from "../../engine/lists.ts";
import { bonus } from "../../engine/modifiers.ts";
import type { Rider } from "../../engine/occasion.ts";
import type { View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";

/** How many may be chosen for a creature without a token, and for any. */
const [UNSEEN, MOST] = [10, 50];

/** A token's actor has the id of the actor that it was made from. */
const kindOf = (uuid: string) => uuid.split(".").at(-1);

const isLikeOf =
  (view: View) =>
  (other: string): boolean =>
    other !== view.creature.uuid && kindOf(other) === kindOf(view.creature.uuid) && !!view.other(other)?.canAct;

/** The others in an attack with these riders: those that are selected, and then those nearest to the target. */
export function hordeOf(view: View, riders: string[], target: string): string[] {
  const size = Math.max(1, ...riders.map((id) => Number(/^horde(\d+)$/.exec(id)?.[1] ?? 0)));
  const { own, others } = surroundings(view);
  if (!own || size < 2) return [];
  const centre = others.find(({ uuid }) => uuid === target) ?? own;
  const nearest = others.toSorted((a, b) => distance(a, centre) - distance(b, centre)).map(({ uuid }) => uuid);
  return unique([...view.read("selected"), ...nearest])
    .filter(isLikeOf(view))
    .slice(0, size - 1);
}

/** One rider for each size that the horde could have, or else one that says why it can have none. */
export function hordeRiders(view: View): Rider[] {
  const [{ own, others }, { npc }, isLike] = [surroundings(view), view.creature, isLikeOf(view)];
  const most = npc ? Math.min(MOST, own ? 1 + others.filter((other) => isLike(other.uuid)).length : UNSEEN) : 0;
  const shared = { group: "horde", icon: "people-group" };
  const refusal = t(npc ? "needs.others" : "needs.monster");
  if (most < 2) return [{ ...shared, id: "horde2", name: t("hordes.name"), modifiers: [], refusal }];
  const selected = 1 + view.read("selected").filter(isLike).length;
  return Array.from({ length: most - 1 }, (_, i) => ({
    ...shared,
    id: `horde${i + 2}`,
    name: t("hordes.of", { count: i + 2 }),
    modifiers: bonus(i + 1, "attack", "damage"),
    suggested: i + 2 === selected,
  }));
}
