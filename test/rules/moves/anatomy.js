import { PLANS } from "../../../src/rules/wounds/body/plans.ts";

const anyBuild = ({ pick, oneIn }) => ({ plan: oneIn(2) ? "humanoid" : pick(PLANS), wings: oneIn(2) });

/** Gives the creature a body of any plan, and makes some NPCs legendary. */
export function prepare({ me }, luck) {
  Object.assign(me, { build: anyBuild(luck), floats: luck.oneIn(6), airborne: luck.oneIn(4) });
  if (me.npc && luck.oneIn(2)) me.legendary = { resistances: luck.below(4) };
}

function hurtLimb(game, { pick }) {
  const place = pick(["arm", "right arm", "leg", "wing", "tail"]);
  const grade = `${pick(["Attack", "Movement"])}: ${pick(["Impaired", "Damaged", "Crippled"])}`;
  game.act("addInjury", { name: "Hurt limb", keywords: `Place: ${place}. ${grade}. Recovery: 2 days` });
}

export const moves = [hurtLimb];
