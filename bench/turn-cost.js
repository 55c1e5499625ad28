/** What a turn's end costs in a world of 30 actors and in one of 300, each with a token and an injury. */
import { GM } from "../test/support/play.js";
import { median, takeTurns } from "./measure.js";
import { EVERY_RULE, worldWith } from "./worlds.js";

const [ACTORS, BATCHES, TURNS] = [30, 25, 8];

async function populate(play, count) {
  const { ogre, fighter } = await play.duel({ update: { "system.attributes.hp": { value: 9000, max: 9000 } } });
  await play.api(GM, "addWounds", fighter, 1);
  const patient = await play.addFighter();
  await play.injure(patient, "slashing", 17);
  const multiply = async ([uuid, length]) => {
    const actors = await Actor.createDocuments(Array.from({ length }, () => fromUuidSync(uuid).toObject()));
    const tokens = actors.map(({ id }) => ({ actorId: id, actorLink: true }));
    await game.scenes.contents[0].createEmbeddedDocuments("Token", tokens);
  };
  await play.run(GM, multiply, [patient, count - 3]);
  return () => play.page.evaluate(timeTurns, [ogre.actor, fighter.actor, TURNS]);
}

/** In the top page: milliseconds from ending a turn with a hit in it until all is written, as a mean. */
async function timeTurns([ogre, fighter, turns]) {
  const { table } = window;
  let total = 0;
  // A long bleeding log costs the same to draw in both worlds, and would hide any difference between them.
  await table.run("Gamemaster", () => ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id)));
  for (let turn = 0; turn < turns; turn++) {
    if (turn % 2) await table.act("Gamemaster", "heal", ogre, 1);
    await table.act("Gamemaster", "damage", turn % 2 ? ogre : fighter, 1, "slashing");
    const start = performance.now();
    await table.act("Gamemaster", "nextTurn");
    total += performance.now() - start;
  }
  return total / turns;
}

export const turnCost = (withTables, report) =>
  withTables([worldWith(EVERY_RULE), worldWith(EVERY_RULE)], async (small, large) => {
    const pairs = await takeTurns(BATCHES, [await populate(small, ACTORS), await populate(large, 10 * ACTORS)]);
    report(`Turn end with ${ACTORS} actors, ms (the table's own work included)`, median(pairs.map(([time]) => time)));
    report(`Turn end with ${10 * ACTORS} actors, as a multiple of that`, median(pairs.map(([a, b]) => b / a)), 1.2);
  });
