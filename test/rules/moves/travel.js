/** The random moves that exercise travel. */
import { ACTIVITY, PACES } from "../../../src/rules/campaign/travel/plan.ts";
import { Trip } from "../campaign/journey.js";
import { refusalOf } from "../support.js";

export function prepare(game, { oneIn }) {
  if (!oneIn(3)) game.me.proficiencies.push("sur");
}

/** Some stages are left with their rolls open, for other moves to answer. */
function stage(game, { below, pick, oneIn }) {
  if (!game.subject.isOn("travel") || game.isDead) return;
  const plan = { pace: pick(PACES), hours: 1 + below(10), route: pick(["trail", "wilds"]), difficult: oneIn(2) };
  const trip = new Trip(game, { ...plan, fighter: pick(ACTIVITY.choices) }, ["fighter"]);
  if (!refusalOf(() => trip.begin(oneIn(3) ? "camp" : "leg")) && !oneIn(4)) trip.finish(1 + below(6));
}

export const moves = [
  stage,
  (game, { below }) => game.act("changeRenown", { renownChange: below(9) - 4, renownReason: "A deed" }),
];
