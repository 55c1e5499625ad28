/** A world that the first release saved opens whole. practice-table/fixtures/README.md says what is in it. */
import { readJson } from "../../tools/build/source.js";
import { GM, ID, expect, test } from "../support/play.js";

const saved = readJson("test/released/world/world.json");
const reported = readJson("test/released/world/reported.json");
const uuidOf = (name) => Object.keys(reported.actors).find((uuid) => reported.actors[uuid].name === name);

test.use({ tableOptions: { users: [], drawChat: [GM] } });

test.beforeEach(async ({ play }) => {
  await play.page.evaluate((world) => void Object.assign(window.table.world(), world), saved);
  await play.join(GM);
});

const cardLines = async (play) =>
  (await play.chat(GM)).evaluateAll((messages) =>
    Object.fromEntries(
      messages.map((message) => [
        message.dataset.messageId,
        [...message.querySelectorAll(".ow-card .ow-lines li")].map(({ textContent }) => textContent).join(" "),
      ]),
    ),
  );

test("it reports what the release reported, and has lost nothing", async ({ play }) => {
  expect(await play.told()).toEqual([]);
  expect(await play.api(GM, "getRules")).toMatchObject(reported.rules);
  expect(await play.api(GM, "getOptions")).toMatchObject(reported.options);
  expect(await play.api(GM, "inspiration")).toBe(reported.inspiration);

  for (const [uuid, { name, status, numbers, effects, items }] of Object.entries(reported.actors)) {
    const { conditions, ...rest } = status;
    const now = await play.status(uuid);
    expect.soft(now, name).toMatchObject(rest);
    expect.soft(now.conditions, name).toMatchObject(conditions.map(({ rule, id }) => ({ rule, id })));
    const { hp, ac, movement } = await play.get(uuid, "system.attributes");
    expect.soft({ hp: hp.value, maxHp: hp.effectiveMax, ac: ac.value, speed: movement.walk }, name).toEqual(numbers);
    const ids = (await play.get(uuid, "_source.effects")).map(({ _id }) => _id);
    expect.soft(ids, name).toEqual(expect.arrayContaining(effects));
    const shown = ["dnd5eowWounded00", "dnd5eowInjured00"].map((id) => ids.includes(id));
    // Di is in the wolf's form, and only that one is kept up to date.
    if (name !== "Di") expect.soft(shown, name).toEqual([now.openWounds > 0, now.injuries.length > 0]);
    for (const [id, item] of Object.entries(items))
      expect.soft(await play.api(GM, "itemStatus", `${uuid}.Item.${id}`), name).toMatchObject(item);
  }

  // Opening it finishes an outbox, delivers a request and carries out an order, which changes only these.
  const changed = { Bo: ["outbox"], Ada: ["inbox"], "The Party": ["travel"] };
  const world = await play.world();
  for (const { _id, name, flags } of saved.actors.filter((actor) => actor.flags[ID])) {
    const kept = Object.entries(flags[ID]).filter(([key]) => !changed[name]?.includes(key));
    expect
      .soft(world.actors.find((actor) => actor._id === _id).flags[ID], name)
      .toMatchObject(Object.fromEntries(kept));
  }
  const journeyIn = ({ actors }) => actors.find(({ type }) => type === "group").flags[ID].travel;
  expect(journeyIn(world).log).toMatchObject(journeyIn(saved).log);
  expect(journeyIn(world).choices).toContainEqual({ id: "where", value: "Greyfen" });
  expect([world.tables, world.items, world.combats]).toMatchObject([saved.tables, saved.items, saved.combats]);
});

test("every card is drawn, with the numbers that it had", async ({ play }) => {
  const drawn = await cardLines(play);
  const numbersIn = (text) => text.match(/\d+/g) ?? [];
  for (const [id, lines] of Object.entries(reported.cards)) {
    expect.soft(drawn[id], lines[0]).not.toMatch(/OPENWOUNDS|[{}]|undefined/);
    expect.soft(drawn[id].length > 0 || lines.length === 0, lines[0]).toBe(true);
    expect.soft(numbersIn(drawn[id]), lines[0]).toEqual(expect.arrayContaining(numbersIn(lines.join(" "))));
  }
  await expect((await play.chat(GM)).locator(".ow-notice")).toHaveCount(0);
});

test("its prompts can be answered", async ({ play }) => {
  for (const [uuid, { name, status }] of Object.entries(reported.actors)) {
    for (const { id, kind } of status.prompts) {
      const isOpen = async () => (await play.status(uuid)).prompts.some((prompt) => prompt.id === id);
      await play.queueDice(GM, [1]);
      if (await isOpen()) expect(await play.api(GM, "answer", uuid, id), `${name} ${kind}`).toBe(true);
      await play.clearDice(GM);
      expect(await isOpen(), `${name} ${kind}`).toBe(false);
    }
  }
  expect(await play.wounds(uuidOf("Ada"))).toBe(reported.actors[uuidOf("Ada")].status.openWounds + 1);
  expect(await play.statuses(uuidOf("Cy"))).toContain("dead");
});

test("its records can be undone, and its form comes home", async ({ play }) => {
  const undoLatest = (name, key) => {
    const { records } = saved.actors.find((actor) => actor.name === name).flags[ID].journal;
    return play.api(GM, "undo", records.findLast(({ changes }) => changes.some(({ rule }) => rule === key)).card);
  };
  const [ada, di, wolf] = ["Ada", "Di", "Di (Wolf)"].map(uuidOf);
  await undoLatest("Ada", "renown");
  await undoLatest("Bo", "injuries");
  await undoLatest("Fang", "companions");
  expect(await play.get(ada, `flags.${ID}.renown.deeds`)).toEqual([]);
  expect(await play.injuries(uuidOf("Bo"))).toEqual([]);
  expect(await play.get(uuidOf("Fang"), `flags.${ID}.companions.lessons`)).toEqual([]);

  await play.revert(GM, wolf);
  expect(await play.status(di)).toMatchObject({ openWounds: 1, injuries: reported.actors[wolf].status.injuries });
  await undoLatest("Di (Wolf)", "injuries");
  expect(await play.injuries(di)).toEqual([]);
});
