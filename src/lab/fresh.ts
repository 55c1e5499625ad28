/** Makes a rested and unhurt copy of a creature, for the start of a trial. */

import { profile } from "../rules/core/profile.ts";
import type { Config } from "../rules/engine/config.ts";
import type { Creature, Gear, State } from "../rules/engine/creature.ts";
import { byId, copy, same } from "../rules/engine/lists.ts";
import { anatomy } from "../rules/wounds/anatomy/anatomy.ts";
import { maiming } from "../rules/wounds/maiming/maiming.ts";

/** Neither supplies nor money run out in the lab. */
const PLENTY = 1e9;

/** Every character carries a healer's kit. */
const KIT: Gear = {
  id: "kit",
  identifier: "healers-kit",
  name: "",
  kind: "consumable",
  equipped: false,
  quantity: 1,
  uses: PLENTY,
  maxUses: PLENTY,
  magical: false,
  natural: false,
  martial: false,
  ac: 0,
  price: 0,
  state: {},
};

/** What dnd5e takes off a d20 test for each level of exhaustion, under the 2024 rules. */
const EXHAUSTION_PENALTY = 2;

/** The creature as it would be in a world that plays by the simulated rules. */
export const freshCreature = (
  creature: Creature,
  { legacy, config }: { legacy: boolean; config: Config },
): Creature => ({
  ...creature,
  maxHp: creature.baseMaxHp,
  transformed: false,
  projected: [],
  slots: creature.slots.map((slot) => ({ ...slot, value: slot.max })),
  exhaustionPenalty: legacy || config.system.exhaustionLevels ? 0 : EXHAUSTION_PENALTY,
});

/** The parts of a creature that play changes. */
export type FreshParts = Pick<
  Creature,
  "vitals" | "classDice" | "statuses" | "gear" | "state" | "moment" | "acDex" | "edits"
>;

/** What is stored of the body itself: the leading hand, and the parts that it is without. Their stumps have healed. */
function bodyState({ state }: Creature): State {
  const { [anatomy.id]: hands, [maiming.id]: { losses } = {} } = state;
  const healed = Array.isArray(losses) ? losses.map((loss: object) => ({ ...loss, at: 0, stump: null })) : [];
  const body: State = {};
  if (hands) body[anatomy.id] = hands;
  if (healed.length) body[maiming.id] = { losses: healed, threats: [] };
  return body;
}

/** Returns a function that makes those parts anew. Gear keeps its present wear, and the GM's settings stay. */
export function freshParts(creature: Creature, { all }: Config): () => FreshParts {
  const inUse = (state: State) =>
    Object.entries(state).filter(([id, slice]) => !same(slice, byId(all, id)?.itemState?.initial()));
  const gear = [...creature.gear, ...(creature.npc ? [] : [KIT])].map((item) => ({ item, slices: inUse(item.state) }));
  const settings = creature.state[profile.id] ?? { settings: [] };
  const hitDice = creature.npc ? creature.vitals.hitDice : creature.level;
  const body = bodyState(creature);
  return () => ({
    edits: undefined,
    moment: null,
    acDex: creature.acDex,
    vitals: {
      hp: creature.baseMaxHp,
      tempHp: 0,
      hitDice,
      deathSuccesses: 0,
      deathFailures: 0,
      exhaustion: 0,
      inspiration: 0,
      copper: PLENTY,
    },
    classDice: creature.classDice?.map((dice) => ({ ...dice, value: dice.max })),
    statuses: [],
    gear: gear.map(({ item, slices }) => ({ ...item, state: slices.length ? copy(Object.fromEntries(slices)) : {} })),
    state: { [profile.id]: settings, ...(maiming.id in body ? copy(body) : body) },
  });
}
