/** Makes up a fair fight for a party, for when the GM has not named any monsters. All its numbers are ours. */

import { ABILITIES, noTraits, VITALS, type Ability, type Vitals } from "../rules/engine/creature.ts";
import { clamp, sum } from "../rules/engine/lists.ts";
import type { Fighter } from "./scenario.ts";

const NO_DEFENSE = { types: [], bypasses: [] };

const forEachAbility = (value: number) =>
  Object.fromEntries(ABILITIES.map((id) => [id, value])) as Record<Ability, number>;

/** A plain brute of this challenge rating, which hits hard with a weapon and has nothing else. */
function brute(challenge: number): Fighter {
  const proficiency = Math.max(2, Math.floor((challenge + 7) / 4));
  const modifier = clamp(3 + Math.floor(challenge / 4), 3, 8);
  const attacksPerTurn = challenge < 2 ? 1 : challenge < 9 ? 2 : 3;
  const dice = Math.max(1, Math.round(((5 + 6 * challenge) / attacksPerTurn - modifier) / 4.5));
  const maxHp = Math.round(15 + 14 * challenge);
  const vitals = Object.fromEntries(VITALS.map((id) => [id, 0])) as Vitals;
  // prettier-ignore
  return {
    creature: {
      ...noTraits(), uuid: "", name: "", npc: true, important: false, hidden: false, transformed: false,
      creatureType: "humanoid", level: challenge, proficiency, hitDie: 10, maxHp, baseMaxHp: maxHp, vitals,
      scores: { ...forEachAbility(10), str: 10 + 2 * modifier, con: 8 + 2 * modifier }, moment: null, gear: [], state: {},
    },
    ac: Math.min(20, 13 + Math.floor(challenge / 2.5)), worn: [], initiative: 1, skills: {},
    saves: { ...forEachAbility(proficiency - 2), str: modifier, con: modifier - 1 },
    immune: NO_DEFENSE, resistant: NO_DEFENSE, vulnerable: NO_DEFENSE, statusImmunities: [],
    attacksPerTurn, routine: [],
    attacks: [{
      gear: "", name: "", bonus: proficiency + modifier, critical: 20, dc: null, modifier, properties: [],
      damage: [{ formula: `${dice}d8 + ${modifier}`, type: "slashing" }], repeats: true, targets: 1,
      tags: ["attack", "attack.oneHanded"],
    }],
  };
}

/**
 * There is one foe for each two characters, of a challenge rating one below their average level. An odd character out
 * gets a foe of half that rating.
 */
export function typicalFoes(party: Fighter[]): Fighter[] {
  const challenge = Math.max(0.5, Math.round(sum(party, ({ creature }) => creature.level) / party.length) - 1);
  const pairs = Array.from({ length: Math.floor(party.length / 2) }, () => brute(challenge));
  return party.length % 2 ? [...pairs, brute(Math.floor(challenge / 2) || challenge / 2)] : pairs;
}
