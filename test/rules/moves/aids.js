import { RECOUNT } from "../../../src/rules/wounds/convalescence/aids/aids.ts";
import { AID_IDS } from "../../../src/rules/wounds/convalescence/aids/kinds.ts";
import { prospectsFor } from "../../../src/rules/wounds/convalescence/aids/outlook.ts";
import { harmsOf } from "../../../src/rules/wounds/body/harms.ts";
import { sayAll } from "../support.js";

/** Presses a button among the aids that the rows offer, and says all that they show. */
function takeOffer(game, { pick }) {
  const harms = harmsOf(game.subject.view({ id: "convalescence" }));
  const prospects = harms.flatMap(({ id }) => prospectsFor(game.subject, id));
  sayAll(prospects);
  const { target } = pick([...prospects, { target: pick(AID_IDS) }]);
  game.act(pick(["buyAid", "sellAid", "giveAid", "useAid"]), {}, target);
}

/** Equips or unequips an aid on the sheet. */
function toggleAid(game, { pick }) {
  const aid = pick([...game.me.gear.filter((gear) => gear.aid), {}]);
  aid.equipped = !aid.equipped;
  game.play();
}

const recount = (game, { pick }) => game.tell(RECOUNT, { after: pick(["switch", "rewind"]) });

export const moves = [takeOffer, takeOffer, toggleAid, recount];
