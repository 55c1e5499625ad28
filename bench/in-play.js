/**
 * What the module adds to the GM's CPU time in a fight of eight, beside the same table without it.
 *
 * The budgets are in added milliseconds. The ratios are shown too, but the practice table does far less work than
 * dnd5e, so the same milliseconds make a much higher ratio here than in a real game. The same creature is hit in every
 * turn of a batch, which is the costliest case, and the budgets leave room for a busy machine.
 */
import { GM } from "../test/support/play.js";
import { cpuTimer, median, takeTurns } from "./measure.js";
import { EVERY_RULE, worldWith } from "./worlds.js";

const [BATCHES, REPEATS] = [7, 8];

/** Each action's name, and its budgets under the Standard preset and with every rule on. */
const ACTIONS = {
  hit: ["A 1-point hit", 7, 9],
  save: ["A saving throw", 2, 3],
  turn: ["That hit and a turn change", 15, 24],
  sheet: ["Opening a sheet", 3, 3],
};

/** Runs on the GM's client, and does the action once. */
async function perform([action, uuid]) {
  const actor = fromUuidSync(uuid);
  if (action === "save") await actor.rollSavingThrow({ ability: "dex" }, { configure: false });
  else if (action === "sheet") await (await actor.sheet.render({ force: true })).close();
  else await actions.damage(uuid, 1, "slashing");
}

/** Runs in the top page, and waits after each step until the module has done all that follows from it. */
async function repeat([script, action, uuid, times]) {
  for (let i = 0; i < times; i++) {
    await window.table.run("Gamemaster", script, [action, uuid]);
    if (action === "turn") await window.table.act("Gamemaster", "nextTurn");
  }
}

/** Starts a fight of four characters and four ogres. Returns a function that times an action, on each in turn. */
async function startFight(play) {
  const update = { "system.attributes.hp": { value: 9000, max: 9000 } };
  const fighters = [];
  for (let i = 0; i < 4; i++) fighters.push(await play.fighter({ update }), await play.place("ogre", { update }));
  await play.createCombat(fighters);
  await play.show(GM);
  const time = await cpuTimer(play.page);
  let batch = 0;
  return async (action) => {
    const { actor } = fighters[batch++ % fighters.length];
    await play.nextTurn(GM);
    await play.run(GM, () => ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id)));
    if (action === "save") await play.queueDice(GM, Array(REPEATS).fill(12));
    return (await time(() => play.page.evaluate(repeat, [String(perform), action, actor, REPEATS]))) / REPEATS;
  };
}

export const inPlay = (withTables, report) =>
  withTables([{ module: false }, {}, worldWith(EVERY_RULE)], async (...tables) => {
    const timers = await Promise.all(tables.map(startFight));
    for (const [action, [name, ...budgets]] of Object.entries(ACTIONS)) {
      const rows = await takeTurns(
        BATCHES,
        timers.map((time) => () => time(action)),
      );
      report(`${name} without the module, ms of CPU`, median(rows.map(([alone]) => alone)));
      ["Standard", "every rule"].forEach((rules, i) => {
        const ratio = median(rows.map((row) => row[i + 1] / row[0])).toFixed(2);
        report(`  added by ${rules} (ratio ${ratio})`, median(rows.map((row) => row[i + 1] - row[0])), budgets[i]);
      });
    }
  });
