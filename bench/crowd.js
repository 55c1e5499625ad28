/** 28 fire damage on 30 ogres, one after another as dnd5e's damage tray applies it, with the module and without. */
import { GM } from "../test/support/play.js";
import { median } from "./median.js";

const [OGRES, RUNS] = [30, 7];

/** In the top page: milliseconds until all is written, and the writes. */
async function burn(count) {
  const { table } = window;
  const ogres = [];
  await table.run("Gamemaster", async () => {
    const [scene] = game.scenes.contents;
    await scene.deleteEmbeddedDocuments("Token", [...scene.tokens.keys()]);
  });
  const ogre = await table.act("Gamemaster", "addActor", "ogre");
  for (let i = 0; i < count; i++) ogres.push((await table.act("Gamemaster", "placeToken", ogre)).actor);
  const mage = await table.act("Gamemaster", "placeToken", await table.act("Gamemaster", "addActor", "mage"));
  const { damage } = await table.act("Gamemaster", "attack", { attacker: mage.actor, item: "Fireball", total: 28 });
  table.writes({ clear: true });
  const start = performance.now();
  await table.act("Gamemaster", "applyCard", damage, { targets: ogres });
  return { time: performance.now() - start, writes: table.writes().length };
}

export const crowd = (withTable, report) =>
  withTable({ users: [GM] }, (ours) =>
    withTable({ module: false }, async (theirs) => {
      const pairs = [];
      for (let run = 0; run < RUNS; run++)
        pairs.push([await ours.page.evaluate(burn, OGRES), await theirs.page.evaluate(burn, OGRES)]);
      const ratio = (key) => median(pairs.map(([a, b]) => a[key] / b[key]));
      report(`A fireball on ${OGRES} ogres, writes`, median(pairs.map(([a]) => a.writes)), 3 * OGRES + 3);
      report("  without the module", median(pairs.map(([, b]) => b.writes)));
      report("  time, as a multiple of that without the module", ratio("time"), 3);
    }),
  );
