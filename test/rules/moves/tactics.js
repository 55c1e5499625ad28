/** The random moves that exercise the tactics rules. */
import { ATTACKED, EXPOSED, MOVED, TURNED } from "../../../src/rules/tactics/marks/messages.ts";
import { figure, FOE, ME, weapon } from "../tactics/melee.js";

export function prepare(game, { oneIn }) {
  if (!oneIn(3)) game.figures ??= [figure(ME, 0, 0), figure(FOE, 0, 1, { side: oneIn(2) ? 1 : -1 })];
  if (oneIn(2)) game.me.feats.push("extra-attack");
  if (oneIn(2)) game.me.proficiencies.push("ath");
}

function ridersOf(game, { pick }) {
  const attack = weapon(pick(["slashing", "piercing", "bludgeoning"]), {
    properties: ["fin", "lgt"],
    mode: "twoHanded",
  });
  const offered = game.subject.riders({ tags: ["attack"], attack, target: FOE }).filter(({ refusal }) => !refusal);
  return offered.length ? [pick(offered).id] : [];
}

export const moves = [
  (game, luck) => {
    const natural = 1 + luck.below(20);
    const rolled = { total: natural + 5, natural, hit: natural > 8, critical: natural === 20, weapon: true };
    game.tell(ATTACKED, { target: FOE, riders: ridersOf(game, luck), ...rolled });
  },
  (game, luck) => {
    const strike = { by: FOE, riders: ridersOf(game, luck), total: 15, modifier: 3, range: 5 };
    game.hit(luck.below(12), {
      type: luck.pick(["piercing", "bludgeoning"]),
      weapon: true,
      critical: luck.oneIn(3),
      strike,
    });
  },
  (game, { pick }) => {
    const action = pick(["guard", "harry", "taunt", "grapple", "restrain", "pin", "letGo"]);
    game.play({ type: "action", action, target: ME }, FOE);
  },
  (game, { pick, below }) =>
    game.tell(
      ...pick([
        [MOVED, { x: 0, y: 5 * below(3), elevation: 0 }],
        [TURNED],
        [EXPOSED, { cause: pick(["object", "stand"]) }],
      ]),
    ),
];
