/** What a hit costs on an actor with none, 100 and 200 of its cards in the chat log. */
import { GM } from "../test/support/play.js";
import { cpuTimer, median, takeTurns } from "./measure.js";

const [BATCHES, HITS] = [15, 10];

async function withCards(play, count) {
  const fighter = await play.fighter({ update: { "system.attributes.hp": { value: 9000, max: 9000 } } });
  const post = async ([actor, cards]) => {
    for (let i = 0; i < cards; i++) await game.modules.get("open-wounds").api.addWounds(actor, i % 2 ? -1 : 1);
  };
  // Every world has a full journal, so that only the log differs.
  await play.run(GM, post, [fighter.actor, count || 100]);
  if (!count) await play.run(GM, () => ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id)));
  if ((await play.cards()).length !== count) throw new Error(`The log does not hold ${count} cards.`);
  await play.show(GM);
  const time = await cpuTimer(play.page);
  return async () => (await time(() => play.page.evaluate(hit, [fighter.actor, HITS]))) / HITS;
}

/** Runs in the top page. */
async function hit([actor, hits]) {
  for (let i = 0; i < hits; i++) await window.table.act("Gamemaster", "damage", actor, 1, "fire");
}

export const longLog = (withTables, report) =>
  withTables([{}, {}, {}], async (...tables) => {
    const rows = await takeTurns(BATCHES, await Promise.all(tables.map((play, i) => withCards(play, 100 * i))));
    report("A hit with none of its actor's cards in the log, ms of CPU", median(rows.map(([time]) => time)));
    // Any card on screen costs one look at its actor's journal. More cards must cost no more.
    report("  added by 100 cards", median(rows.map(([none, hundred]) => hundred - none)), 3);
    report("  with 200 cards, as a multiple of 100", median(rows.map(([, hundred, more]) => more / hundred)), 1.2);
  });
