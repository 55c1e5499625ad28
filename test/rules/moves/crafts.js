/** The random moves that exercise crafting and downtime. */
import { LEVELLED, XP_EARNED } from "../../../src/rules/campaign/training/training.ts";
import { WARES } from "../readings/crafts.js";

export function prepare(game, { oneIn }) {
  if (oneIn(2)) game.me.proficiencies.push("smith");
}

export const moves = [
  (game, { pick, oneIn }) => game.act("startProject", { craftItem: `Item.${pick(WARES).id}`, craftPerfect: oneIn(3) }),
  (game, { below, pick }) => game.act("setWorkmanship", { craftDefects: below(3) }, pick(game.me.gear).id),
  (game, { below }) => game.hit(1, { natural: 14 + below(7) }),
  (game) => game.act("tameCompanion", { companionOwner: "healer", companionCatchUp: false }),
  (game, { below }) => game.tell(XP_EARNED, { amount: 1 + below(900) }),
  (game) => game.tell(LEVELLED, { from: 4, to: 5, name: "Fighter", identifier: "fighter" }),
];
