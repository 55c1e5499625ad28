/** 28 fire damage on 30 ogres, one after another as dnd5e's damage tray applies it, with the module and without. */
import { GM } from "../test/support/play.js";
import { cpuTimer, median, takeTurns } from "./measure.js";

const [OGRES, RUNS] = [30, 5];

/** Returns a function that burns a fresh crowd, and resolves to the CPU time and the number of writes. */
async function burner(play) {
  const [ogre, mage] = [await play.addActor("ogre"), await play.place("mage")];
  const time = await cpuTimer(play.page);
  await play.show(GM);
  return async () => {
    const ogres = [];
    for (let i = 0; i < OGRES; i++) ogres.push(await play.placeToken(ogre));
    const { damage } = await play.attack(GM, { attacker: mage, item: "Fireball", total: 28 });
    await play.writes({ clear: true });
    const cpu = await time(() => play.applyCard(GM, damage, { targets: ogres }));
    const { length: writes } = await play.writes();
    for (const { token } of ogres) await play.remove(token);
    return { cpu, writes };
  };
}

export const crowd = (withTables, report) =>
  withTables([{}, { module: false }], async (...tables) => {
    const pairs = await takeTurns(RUNS, await Promise.all(tables.map(burner)));
    const ratio = median(pairs.map(([ours, alone]) => ours.cpu / alone.cpu)).toFixed(2);
    report(`A fireball on ${OGRES} ogres without the module, writes`, median(pairs.map(([, alone]) => alone.writes)));
    report("  with the module", median(pairs.map(([ours]) => ours.writes)), 3 * OGRES + 3);
    report("The same without the module, ms of CPU", median(pairs.map(([, alone]) => alone.cpu)));
    const added = median(pairs.map(([ours, alone]) => ours.cpu - alone.cpu)) / OGRES;
    report(`  added for each ogre (ratio ${ratio})`, added, 15);
  });
