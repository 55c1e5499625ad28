/** The chat messages and the clicks that the module adds to one fight, which is played with it and without it. */
import { CAST, GM, playFight } from "./fight-script.js";

/** Runs on each client. As in dnd5e, a roll that a click started has a dialog unless its caller says otherwise. */
function showDialogs() {
  Hooks.on("dnd5e.preRollD20Test", (config, dialog) => void (dialog.configure ??= Boolean(config.event)));
}

/** Sets the table, and returns the host that `playFight` needs, which counts the clicks. */
async function hostOn(play) {
  const cast = {};
  for (const [who, { user }] of Object.entries(CAST)) {
    // They stand within reach of each other.
    const place = { x: user === GM ? 300 : 400, y: ["knight", "fighter"].includes(who) ? 200 : 300 };
    cast[who] = await play.place(who, user === GM ? {} : { owner: user }, place);
  }
  await play.createCombat(Object.values(cast));
  for (const user of await play.connected()) await play.run(user, showDialogs);

  const host = {
    clicks: 0,
    queueDice: play.queueDice,
    clearDice: play.clearDice,
    uuidOf: (who) => cast[who].actor,
    screenOf: (user) => play.show(user).then(() => play.frame(user)),
    click: (locator) => (host.clicks++, play.click(locator)),
    press: async (user, name) => host.click((await host.screenOf(user)).getByRole("button", { name, exact: true })),
    nextTurn: () => host.press(GM, "Next turn"),
    endCombat: () => host.press(GM, "End combat"),
    async attack(user, { who, weapon, target, face, dice, injury }) {
      const screen = await host.screenOf(user);
      await screen.locator("select[name=attacker]").selectOption(cast[who].token);
      await screen.locator("select[name=item]").selectOption({ label: weapon });
      await screen.locator("select[name=target]").selectOption(cast[target].token);
      await screen.getByLabel("Show the roll dialog").check();
      await host.press(user, "Attack");
      const suggested = screen.locator(".roll-configuration [autofocus]");
      const d20s = (await suggested.getAttribute("data-action")) === "normal" ? [face] : [face, face];
      await play.queueDice(user, [...d20s, ...dice]);
      await play.queueDice(GM, injury ? [injury] : []);
      await host.click(suggested);
      for (const each of [user, GM]) await play.clearDice(each);
    },
  };
  return host;
}

async function count(play) {
  const host = await hostOn(play);
  await play.writes({ clear: true });
  const counts = await playFight(host);
  const writes = (await play.writes()).filter(({ documentName }) => documentName === "ChatMessage");
  const moved = writes.filter(({ action }) => action === "delete").flatMap(({ entries }) => entries).length;
  return { ...counts, moved, clicks: host.clicks, messages: await play.peek(() => game.messages.size) };
}

/** Runs on a client. Counts the times that the cards tell of each of these things. */
function countTold(patterns) {
  const cards = game.messages.contents.flatMap(({ flags }) => flags["open-wounds"]?.card?.parts ?? []);
  const keys = cards.flatMap(({ notes }) => notes.map(({ text }) => text.key));
  return patterns.map((pattern) => keys.filter((key) => key === pattern).length);
}

/** What must happen in the fight, so that it cannot meet its budgets by growing dull: a note's key, and how often. */
const EVENTS = [
  ["wound saves", "wounds.reached", 4],
  ["wounds", "wounds.opened", 2],
  ["injury rolls", "injuries.rolled", 4],
  ["turns of bleeding", "bleeding.lost", 4],
  ["Stop Bleeding", "bleeding.stopped", 1],
];

const users = [GM, "Alice", "Bob"];

export const fight = (withTables, report) =>
  withTables([{ users }, { users, module: false }], async (table, plain) => {
    const [ours, alone] = await Promise.all([count(table), count(plain)]);
    const told = await table.peek(
      countTold,
      EVENTS.map(([, key]) => key),
    );
    report("Chat messages in a fight of four rounds without the module", alone.messages);
    report("  added by the module", ours.messages - alone.messages, 8);
    report("  times that a card moved to the foot of the log", ours.moved);
    report("Clicks in that fight without the module", alone.clicks);
    report("  added by the module", ours.clicks - alone.clicks, 8);
    report("Prompts that the players answered", ours.prompts);
    report("  of which needed scrolling", ours.scrolled, 0);
    EVENTS.forEach(([name, , least], i) => {
      report(`The fight had ${name}`, told[i]);
      if (told[i] < least) throw new Error(`The fight must have at least ${least} of these: ${name}.`);
    });
  });
