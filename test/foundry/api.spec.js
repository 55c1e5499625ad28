/** The public API and its hooks. */
import { GM, expect, test } from "../support/play.js";

test("the status of the worked example", async ({ play }) => {
  const fighter = await play.fighter();
  const expected = {
    woundThreshold: 17,
    injuryThreshold: 51,
    grit: 8,
    injuryModifier: 5,
    openWounds: 0,
    bleeding: false,
    injuries: [],
    prompts: [],
    band: "healthy",
    hitPoints: 40,
    exhaustion: 0,
  };
  for (const uuid of [fighter.actor, fighter.token]) expect(await play.api(GM, "status", uuid)).toMatchObject(expected);
});

test("bad arguments are refused in words, and change nothing", async ({ play }) => {
  const { actor } = await play.fighter();
  const mail = await play.giveItem(actor, "chain-mail");
  const calls = [
    [
      "not a character or an NPC",
      ["status", null],
      ["status", "Actor.nobody"],
      ["status", mail],
      ["status", 7],
      ["addWounds", {}, 1],
    ],
    [
      "cannot be",
      ["addWounds", actor, "many"],
      ["addWounds", actor, 1.5],
      ["addWounds", actor, 1e9],
      ["setBleeding", actor, "perhaps"],
    ],
    [
      "cannot be",
      ["rollInjury", actor, { result: "bad" }],
      ["passDays", 0],
      ["passDays", -3],
      ["awardInspiration", "x"],
    ],
    ["cannot be", ["setRule", "wounds", "sideways"], ["setOption", "mode", 3]],
    ["no injury table", ["rollInjury", actor, { damageType: "custard" }], ["rollInjury", actor, { damageType: 7 }]],
    ["no rule", ["setRule", "luck", "on"], ["setRule"]],
    ["no option", ["setOption", "constructor", 1]],
    ["no preset", ["applyPreset", "gentle"]],
    ["no action", ["act", actor, "fly"], ["act", actor, "toString"], ["act", actor, null, null]],
    ["no window", ["open", "door"]],
    ["no roll table", ["setOption", "fireTable", actor]],
    ["not an item", ["itemStatus", actor], ["wear", null], ["repair", "Item.nothing"]],
    ["not an Open Wounds card", ["undo", "nothing"], ["undo", null], ["undo", actor]],
  ];
  await play.writes({ clear: true });
  for (const [message, ...group] of calls)
    for (const call of group)
      await expect.soft(play.api(GM, ...Array.from(call)), JSON.stringify(call)).rejects.toThrow(message);
  expect(await play.api(GM, "answer", actor, "nothing")).toBe(false);
  expect(await play.writes()).toEqual([]);
});

test("null stands for no options, and a bare word for a damage type", async ({ play }) => {
  const fighter = await play.fighter();
  await play.queueDice(GM, [20, 20]);
  for (const options of [null, "fire"]) await play.api(GM, "rollInjury", fighter, options);
  expect((await play.status(fighter)).injuries.map(({ table }) => table)).toEqual(["generic", "fire"]);
});

test("a player is refused the GM's controls", async ({ play }) => {
  await play.join("Alice");
  const { actor } = await play.fighter();
  const mail = await play.giveItem(actor, "chain-mail");
  await play.api(GM, "addWounds", actor, 1);
  const calls = [
    ["addWounds", actor, -1],
    ["setBleeding", actor, false],
    ["wear", mail],
    ["undo", (await play.cards())[0]],
    ["setRule", "wounds", "off"],
    ["applyPreset", "off"],
    ["awardInspiration", 1],
    ["passDays", 1],
    ["cleanUp"],
  ];
  await play.writes({ clear: true });
  for (const call of calls) await expect(play.api("Alice", ...call), call[0]).rejects.toThrow("Only a GM");
  expect(await play.writes()).toEqual([]);
});

test("a call by the second GM settles when its write has", async ({ play }) => {
  await play.join("Second GM");
  const { actor } = await play.fighter();
  const seen = await play.run(
    "Second GM",
    async (uuid) => {
      const { api } = game.modules.get("open-wounds");
      await api.addWounds(uuid, 2);
      return [api.status(uuid).openWounds, fromUuidSync(uuid).statuses.has("bleeding")];
    },
    actor,
  );
  expect(seen).toEqual([2, true]);
});

test("an item in the sidebar wears and mends", async ({ play }) => {
  const mail = await play.giveItem(null, "chain-mail");
  const levels = [];
  for (const step of ["wear", "wear", "repair"]) {
    await play.api(GM, step, mail);
    levels.push((await play.api(GM, "itemStatus", mail)).level);
  }
  expect(levels).toEqual([0, -1, 0]);
});

const HOOKS = {
  Wound: [(play, { fighter }) => play.api(GM, "addWounds", fighter, 1), (play, { fighter }) => play.wounds(fighter)],
  Injury: [
    (play, { fighter }) => play.injure(fighter, "fire", 20),
    async (play, { fighter }) => (await play.injuries(fighter)).length,
  ],
  Bleed: [
    (play, { fighter }) => play.api(GM, "setBleeding", fighter, true),
    async (play, { fighter }) => Number((await play.status(fighter)).bleeding),
  ],
  Wear: [
    (play, { mail }) => play.api(GM, "wear", mail),
    async (play, { mail }) => 1 - (await play.api(GM, "itemStatus", mail)).level,
  ],
};

for (const [name, [cause, count]] of Object.entries(HOOKS)) {
  test(`openWounds.pre${name} can cancel, and each hook fires once`, async ({ play }) => {
    const fighter = await play.fighter();
    const scene = { fighter, mail: await play.giveItem(fighter.actor, "chain-mail") };
    await play.run(
      GM,
      (event) => {
        window.heard = [];
        Hooks.on(`openWounds.pre${event}`, (actor) => window.heard.push(`pre ${actor.name}`) > 1);
        Hooks.on(`openWounds.${event.toLowerCase()}`, (actor) => window.heard.push(`post ${actor.name}`));
      },
      name,
    );
    await cause(play, scene);
    expect([await count(play, scene), await play.cards()]).toEqual([0, []]);
    await play.failWrites(1, (write) => write.documentName === "ChatMessage");
    await cause(play, scene);
    expect(await count(play, scene)).toBe(1);
    expect(await play.run(GM, () => window.heard)).toEqual(["pre Fighter", "pre Fighter", "post Fighter"]);
  });
}
