/** Reads what the rules of the body need of an actor besides its plan: how it flies, and whether it is legendary. */

import type { Creature } from "../../rules/engine/creature.ts";
import { changesOf } from "../compat/effects.ts";
import type { Actor5e, Effect5e } from "../host/documents.ts";
import { flagsOf } from "./flags.ts";

interface Pool {
  value?: number | null;
  max?: number | null;
}

interface BodyData {
  attributes: { movement: { hover?: boolean } };
  resources?: { legact?: Pool; legres?: Pool };
}

/** dnd5e 6 keeps speeds one level deeper, and takes either key. */
const FLY = /^system\.attributes\.movement\.(?:speeds\.)?fly$/;

const givesFlight = (effect: Effect5e) =>
  effect.active &&
  !flagsOf(effect).rule &&
  changesOf(effect).some(
    ({ key, type, value }) => FLY.test(key) && (type === "upgrade" || type === "override") && Number(value) !== 0,
  );

/** Flight counts as magical if an effect from outside or a magic item gives it. That of a species or a feature does not. */
const fliesByMagic = ({ effects, items }: Actor5e) =>
  effects.contents.some(givesFlight) ||
  items.contents.some((item) => item.system.properties?.has("mgc") && item.transferredEffects.some(givesFlight));

export function readBody(actor: Actor5e): Pick<Creature, "floats" | "legendary"> {
  const { attributes, resources: { legact, legres } = {} } = actor.system as BodyData;
  return {
    ...((attributes.movement.hover || fliesByMagic(actor)) && { floats: true }),
    ...(!!(legact?.max || legres?.max) && { legendary: { resistances: legres?.value ?? 0 } }),
  };
}
