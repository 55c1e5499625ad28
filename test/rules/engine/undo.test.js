/** Undo takes along the later steps that rest on a step, leaves the others, and refuses what cannot be given back. */

import { describe, expect, test } from "vitest";
import { RECORD_LIMIT } from "../../../src/rules/engine/journal.ts";
import { told } from "../../../src/rules/engine/messages.ts";
import { ALSO_CHANGED } from "../../../src/rules/engine/undo/outside.ts";
import { castDone, castLost, castPaid } from "../../../src/rules/magic/casts/stages.ts";
import { casters, held, paid, reply } from "../magic/support.js";
import { DAY, expectRefused, Game, gear } from "../support.js";

const latest = (game, uuid = "fighter") => game.journals[uuid].records.at(-1);
const undone = (game) => game.journal.records.filter(({ notes }) => notes.length).map((record) => record.undone);
const gold = (game) => game.me.vitals.copper / 100;

/** Records as the first release stored them, without what has been added to their changes since. */
function asReleased(game) {
  for (const { changes } of Object.values(game.journals).flatMap(({ records }) => records)) {
    for (const change of changes) {
      delete change.step;
      delete change.quantity;
      if (change.op === "vital") delete change.to;
    }
  }
  return game;
}

/** Ages every record of this creature out of its journal. */
function outlive(game, uuid = "fighter", count = RECORD_LIMIT) {
  const inputs = { renownChange: 1, renownReason: "A deed" };
  for (let i = 0; i < count; i++) game.play({ type: "action", action: "changeRenown", inputs }, uuid);
  return game;
}

/** A project that has cost 6 gp of 40. */
function project(settings) {
  const game = new Game({ crafting: "on", ...settings }, { vitals: { copper: 4000 }, proficiencies: ["smith"] });
  game.act("startProject", { craftItem: "Item.longsword" });
  const [start, { id }] = [latest(game), game.me.state.crafting.projects[0]];
  const work = () => game.rest("short").roll(15).act("workOnProject", {}, id);
  return { game, start, id, finish: () => [work(), work(), work()][2] };
}

describe.each([
  ["records of today", (game) => game],
  ["records of the first release", asReleased],
])("with %s", (_, stored) => {
  test("undoing the start of an abandoned project returns its gold once", () => {
    const { game, start, id } = project();
    expect(gold(game)).toBe(34);
    stored(game.act("abandonProject", {}, id)).undo(start);
    expect([gold(game), game.me.state.crafting.projects, undone(game)]).toEqual([40, [], [true, true]]);
  });

  test("undoing the start of a finished project takes the item too", () => {
    const { game, start, finish } = project();
    expect(finish().me.gear).toHaveLength(1);
    stored(game).undo(start);
    expect([gold(game), game.me.gear, game.me.state.crafting.projects]).toEqual([40, [], []]);
  });

  test("undoing the older of two criticals that broke armor undoes the break", () => {
    const game = new Game({ durability: "levels", spareLevel: true }, { gear: [gear("hide", "armor", { ac: 12 })] });
    const [, older] = [1, 2].map(() => latest(game.hit(1, { critical: true })));
    expect(game.hit(1, { critical: true }).item("hide").broken).toBe(true);
    stored(game).undo(older);
    expect(game.me.gear[0]).toMatchObject({ equipped: true, state: { durability: { marks: [{ extra: false }] } } });
  });

  test("a Stop Bleeding goes with the injury that bled, and so does the blood lost", () => {
    const game = new Game({ injuries: "on", bleeding: "wounds" }).injure("Bleeding: 1d4. Recovery: 9 days");
    const injury = latest(game);
    const stop = latest(game.roll(3).act("bleedMinute").roll(20).act("stopBleeding"));
    expect(game.hp).toBe(37);
    stored(game).undo(injury).undo(stop);
    expect([game.status.bleeding, game.injury, game.hp]).toEqual([false, undefined, 40]);
  });
});

describe("later steps that do not rest on it stay", () => {
  test("a critical that only wore the armor further", () => {
    const game = new Game({ durability: "levels" }, { gear: [gear("plate", "armor", { ac: 18 })] });
    const older = latest(game.hit(1, { critical: true }));
    game.hit(1, { critical: true }).undo(older);
    expect([game.item("plate").level, undone(game)]).toEqual([-1, [true, false]]);
  });

  test("another injury, another wound and another turn's blood loss", () => {
    const game = new Game({ injuries: "on", wounds: "on", bleeding: "wounds" }).injure("Attack: Impaired");
    const injury = latest(game);
    game.injure("Movement: Impaired").act("addWounds", { count: 3 }).fight().next().next();
    const tick = latest(game);
    game.next().next().hit(5).undo(injury).undo(tick).undo(tick);
    expect([game.status.injuries.length, game.status.openWounds, game.hp]).toEqual([1, 3, 33]);
  });

  test("a project that was begun afterwards", () => {
    const { game, start } = project();
    game.act("startProject", { craftItem: "Item.rope" }).undo(start);
    expect([game.me.state.crafting.projects.map(({ name }) => name), gold(game)]).toEqual([["rope"], 39.6]);
  });
});

describe("other things that rest on a step", () => {
  test("Bleeding does not come back without the injury that caused it", () => {
    const game = new Game({ injuries: "on", bleeding: "wounds" }).injure("Bleeding: 1d4. Recovery: 9 days");
    const stop = latest(game.roll(20).act("stopBleeding"));
    game.treat("removeInjury").undo(stop);
    expect([game.status.bleeding, game.status.injuries.length]).toEqual([true, 1]);
  });

  test("new wear goes with the repair before it, or whole armor would be past breaking", () => {
    const game = new Game({ durability: "levels" }, { gear: [gear("plate", "armor", { ac: 18 })] });
    const repair = latest(game.hit(1, { critical: true }).hit(1, { critical: true }).act("smithRepair", {}, "plate"));
    game.hit(1, { critical: true }).undo(repair);
    expect([game.item("plate"), gold(game)]).toMatchObject([{ level: -2, broken: false }, 1000]);
  });

  test("a purchase goes with the refund that paid for it", () => {
    const { game, id } = project();
    game.me.vitals.copper = 0;
    const abandoned = latest(game.act("abandonProject", {}, id));
    game.act("startProject", { craftItem: "Item.rope" }).undo(abandoned);
    expect([gold(game), game.me.state.crafting.projects.map(({ name }) => name)]).toEqual([0, ["longsword"]]);
  });

  test("the fall goes with earlier blood loss, and a creature that a hit has felled stays down", () => {
    const bleeder = () =>
      new Game({ wounds: "on", bleeding: "wounds" }, { vitals: { hp: 4 } }).act("addWounds", { count: 3 }).fight();
    const [bled, struck] = [bleeder().next().next(), bleeder().next().next()];
    const [first, other] = [latest(bled), latest(struck)];
    expect(bled.next().next().me.vitals).toMatchObject({ hp: 0, deathFailures: 1 });
    expect(bled.undo(first).me.vitals).toMatchObject({ hp: 4, deathFailures: 0 });
    expect(struck.hit(9).undo(other).me.vitals).toMatchObject({ hp: 0, deathFailures: 1 });
  });

  test("a helper's part is not undone without what it paid for", () => {
    const game = new Game({ "hero-points": "on" });
    game.readings.fighter.postedRolls = [{ id: "roll", total: 9, natural: 9, die: "1d20", final: false }];
    game.roll(3).act("heroDie", {}, "roll").undo(latest(game, "healer"));
    expect([game.me.state["hero-points"].rolls, game.healer.state["hero-points"].ledger]).toEqual([[], []]);
  });

  test("a hero point goes with the save that it turned", () => {
    const game = new Game({ "hero-points": "on", wounds: "on" }).hit(30);
    const [save] = game.journal.prompts;
    game.play({ type: "answer", prompt: save.id, rolled: { total: 12, natural: 10, message: "roll" } });
    game.readings.fighter.postedRolls = [{ id: "roll", total: 12, natural: 10, die: "1d20", decided: "fighter" }];
    game.roll(3).act("heroDie", {}, "roll").undo({ id: save.record });
    expect([game.status.openWounds, game.healer.state["hero-points"].ledger]).toEqual([0, []]);
  });

  test("broken armor is not put back on over its replacement", () => {
    const game = new Game({ durability: "levels" }, { gear: [gear("hide", "armor", { ac: 12 })] });
    game
      .hit(1, { critical: true })
      .hit(1, { critical: true })
      .me.gear.push(gear("plate", "armor", { ac: 18 }));
    expect(game.undo().me.gear.map(({ equipped }) => equipped)).toEqual([false, true]);
  });
});

describe("Undo is refused", () => {
  test("when the gold has been spent", () => {
    const { game, id } = project();
    game.act("abandonProject", {}, id).me.vitals.copper = 0;
    expectRefused(game, () => game.undo(), /fighter has since spent the money/);
  });

  test("when the item has been sold or given away", () => {
    const { game, start, finish } = project();
    finish().me.gear = [];
    expectRefused(game, () => game.undo(start), /no longer has the item/);
  });

  test("when part of what was made has been used", () => {
    const game = new Game({ crafting: "on" }, { proficiencies: ["smith"] });
    game.unscripted = () => 15;
    game.act("startProject", { craftItem: "Item.bullets" }).passDays(2).me.gear[0].quantity--;
    expectRefused(game, () => game.undo(), /no longer has all that it gave: bullets/);
  });

  test("when armor has been sold since its repair was paid for", () => {
    const game = new Game({ durability: "levels" }, { gear: [gear("plate", "armor", { ac: 18 })] });
    game.hit(1, { critical: true }).act("smithRepair", {}, "plate").me.gear = [];
    expectRefused(game, () => game.undo(), /no longer has the item/);
  });

  test("when another creature's part has been forgotten", () => {
    const game = new Game({ "hero-points": "on", renown: "on" });
    game.readings.fighter.postedRolls = [{ id: "roll", total: 9, natural: 9, die: "1d20", final: false }];
    outlive(game.roll(3).act("heroDie", {}, "roll"), "healer");
    expectRefused(game, () => game.undo(), /healer's part in it is too long ago/);
  });

  test("when an open prompt has kept a record for longer than what rested on it", () => {
    const game = new Game({ injuries: "on", bleeding: "wounds", renown: "on" });
    const injury = latest(game.injure("Bleeding: 1d4. Trauma: DC 12. Recovery: 9 days"));
    outlive(game.roll(20).act("stopBleeding"));
    expectRefused(game, () => game.undo(injury), /too long ago/);
  });
});

describe("days that have passed", () => {
  const hurt = { vitals: { hp: 10, hitDice: 0, exhaustion: 2 }, slots: [{ id: "spell1", level: 1, value: 0, max: 2 }] };
  const start = () => new Game({ injuries: "on", wounds: "on" }, hurt).injure("Attack: Impaired. Recovery: 2 days");

  test("are undone with their hit points, Hit Dice, slots, healing and clock", () => {
    const game = start()
      .play({ type: "passDays", days: 3 }, "fighter", { card: "days" })
      .wait(3 * DAY);
    game.me.slots[0].value = 2;
    const moved = [{ path: "system.spells.spell1.value", by: 2 }];
    game.play(told(ALSO_CHANGED, "fighter", { moved }), "fighter", { card: "days" });
    expect([game.hp, game.injury]).toEqual([40, undefined]);
    expect(game.undo().me).toMatchObject(hurt);
    expect([game.now, game.injury.healsAt]).toEqual([0, 2 * DAY]);
  });

  test("take along later days and what stored a later time, but no other step", () => {
    const game = start().passDays(1);
    const days = latest(game);
    game.passDays(3).injure("Attack: Damaged. Recovery: 5 days").act("addWounds").wait(60).undo(days);
    expect([game.now, game.status.injuries.map(({ healsAt }) => healsAt), game.status.openWounds]).toEqual([
      60,
      [2 * DAY],
      1,
    ]);
  });

  test("stay once the hit points that they gave have been lost", () => {
    const game = start().passDays(3);
    const days = latest(game);
    game.hit(16).hit(16);
    expectRefused(game, () => game.undo(days), /lost the hit points/);
  });
});

describe("a spell's slot", () => {
  const price = [{ path: "system.spells.spell1.value", by: -1 }];
  const slots = (game) => game.me.slots[0].value;
  function cast(kind, face) {
    const game = casters({ "spell-checks": kind });
    game.me.slots[0].value--;
    game.tell(castPaid, { cast: paid(game, "fighter"), held: true, price });
    return face ? reply(game, face) : game;
  }

  test.each([
    ["dc", 2],
    ["flat", 2],
    ["dc", undefined],
  ])("comes back once under %s, with a check of %s", (kind, face) => {
    const game = cast(kind, face);
    expect([slots(game), slots(game.undo()), slots(game.undo()), held(game)]).toEqual([1, 2, 2, []]);
  });

  test("comes back with the uses that a chance of failure wasted", () => {
    const game = casters({ injuries: "on" });
    game.me.slots[0].value--;
    const uses = { item: "gift", path: "system.uses.spent", by: 1 };
    game.tell(castLost, { spell: "Sleep", roll: 7, chance: 50, price: [...price, uses] }).undo();
    expect([slots(game), game.me.edits]).toEqual([2, { "stored:gift:system.uses.spent": -1 }]);
  });

  test("stays spent once the spell has taken effect", () => {
    const game = cast("dc", 15);
    expect(slots(game.tell(castDone, { id: held(game)[0].id }).undo())).toBe(1);
  });

  test("is not given again after a rest has restored it", () => {
    const game = cast("flat", 2);
    const failure = latest(game);
    game.me.slots[0].value = 2;
    game.rest().me.slots[0].value = 0;
    expect(slots(game.undo(failure))).toBe(0);
  });
});
