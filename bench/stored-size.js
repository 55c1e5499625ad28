/** Whether hits that leave no mark make anything grow. */
import { GM } from "../test/support/play.js";
import { EVERY_RULE, worldWith } from "./worlds.js";

const HITS = 10_000;

/** In the top page: the most that the module has stored in the first tenth of the hits, and in the last. */
async function batter([actor, hits, inCombat]) {
  const { table } = window;
  const blows = async ([uuid, fighting]) => {
    for (let i = 0; i < 5; i++) await actions.damage(uuid, 1, "slashing");
    if (fighting) for (let i = 0; i < 2; i++) await actions.nextTurn();
  };
  const { actors, messages } = table.world();
  // Counters gain digits as rounds pass, so every number is measured as one.
  const size = () =>
    JSON.stringify([actors.map(({ flags }) => flags["open-wounds"]), messages]).replace(/"[A-Za-z\d]{16}|\d+/g, "0")
      .length;
  const sizes = [];
  for (let dealt = 0; dealt < hits; dealt += 5) {
    await table.run("Gamemaster", blows, [actor, inCombat]);
    table.writes({ clear: true });
    sizes.push(size());
  }
  return [sizes.slice(0, sizes.length / 10), sizes.slice(-sizes.length / 10)].map((tenth) => Math.max(...tenth));
}

export async function storedSize(withTables, report) {
  for (const inCombat of [false, true]) {
    const [first, last] = await withTables([worldWith(EVERY_RULE)], async (play) => {
      const { fighter, combat } = await play.duel({
        update: { "system.attributes.hp": { value: 3 * HITS, max: 3 * HITS } },
      });
      if (!inCombat) await play.remove(combat);
      const sizes = await play.page.evaluate(batter, [fighter.actor, HITS, inCombat]);
      if ((await play.read(GM, fighter.actor, "system.attributes.hp.value")) !== 2 * HITS)
        throw new Error("Hits were lost.");
      return sizes;
    });
    report(`Stored growth over 10,000 hits ${inCombat ? "in" : "out of"} combat, bytes`, last - first, 0);
  }
}
