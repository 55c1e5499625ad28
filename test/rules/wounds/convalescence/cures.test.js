import { describe, expect, test } from "vitest";
import { copy } from "../../../../src/rules/engine/lists.ts";
import { shareShown } from "../../../../src/rules/engine/secrets.ts";
import { DAY, Game, gear, say } from "../../support.js";

const RULES = { wounds: "on", injuries: "on", maiming: "on", convalescence: "on" };

const INJURIES = {
  Graze: "Severity: light. Recovery: 3 days.",
  Sprain: "Severity: moderate. Weaken: 2. Recovery: 7 days.",
  Break: "Severity: severe. Weaken: 4. Recovery: 14 days.",
  Gouge: "Severity: crippling. Sight: Crippled. Mind: Impaired. Exposed: 11. Recovery: 30 days.",
  Rupture: "Severity: mortal. Surgery(17/4). Terminal: 3 days. Recovery: 60 days.",
  Limp: "Severity: severe. Movement: Impaired. Condition: deafened. Recovery: permanent.",
};
const ALL = Object.keys(INJURIES);

const hurt = (game, ...names) =>
  names.reduce((_, name) => game.act("addInjury", { name, keywords: INJURIES[name] }), game);

/** Someone with one injury of each kind, an infection, two Open Wounds and no left hand. */
function wreck(settings, me) {
  const game = hurt(new Game({ ...RULES, ...settings }, me), ...ALL);
  game.me.state.injuries.injuries.find(({ name }) => name === "Gouge").infectedAt = 0;
  return game.act("addWounds", { count: 2 }).act("losePart", { part: "left-hand" });
}

const use = (identifier, more) => ({
  id: "card",
  identifier,
  name: identifier,
  caster: "healer",
  informed: true,
  ...more,
});
const cast = (game, identifier, more) => game.play({ type: "spellReceived", identifier, cast: use(identifier, more) });
const question = (game) => game.journals.healer.prompts[0];
const buttons = (game) => question(game).labels.map(say);

function choose(game, label) {
  const { id, choices } = question(game);
  const choice = choices[buttons(game).findIndex((each) => each.startsWith(label))];
  expect(choice).toBeDefined();
  return game.play({ type: "answer", prompt: id, choice }, "healer");
}

function ails(game) {
  const { injuries, openWounds } = game.status;
  return {
    injuries: injuries.map(({ name }) => name),
    infected: injuries.some(({ infected }) => infected),
    terminal: injuries.some(({ diesAt }) => diesAt !== null),
    senses: game.modifiers.filter(({ kind, id }) => kind === "status" && /blinded|deafened/.test(id)).length,
    maxHp: game.subject.maxHp,
    openWounds,
    losses: game.subject.fact("losses").length,
  };
}

const WRECK = { injuries: ALL, infected: true, terminal: true, senses: 2, maxHp: 34, openWounds: 2, losses: 1 };
const WHOLE = { injuries: [], infected: false, terminal: false, senses: 0, maxHp: 40, openWounds: 0, losses: 0 };
const HEALED = { ...WRECK, injuries: ["Gouge", "Rupture", "Limp"], infected: false, senses: 0, maxHp: 40 };

describe("the table as it comes", () => {
  test.each([
    ["cure-wounds", WRECK],
    ["ring-of-regeneration", WRECK],
    ["heal", HEALED],
    ["mass-heal", HEALED],
    ["power-word-heal", { ...WHOLE, injuries: ["Limp"], senses: 1, openWounds: 2, losses: 1 }],
    ["raise-dead", { ...WRECK, terminal: false, openWounds: 0 }],
    ...["regenerate", "resurrection", "true-resurrection", "reincarnate"].map((spell) => [spell, WHOLE]),
  ])("%s", (spell, left) => {
    const game = wreck();
    const [before, records] = [copy(game.me), game.journal.records.length];
    expect(ails(cast(game, spell))).toEqual(left);
    expect(game.status.scars).toEqual([]);
    if (game.journal.records.length > records) expect(game.undo().me).toEqual(before);
  });

  test("Heal leaves the rest of a blinding injury", () => {
    expect(cast(wreck(), "heal").status.injuries[0].keywords).toMatch(/^(?!.*Sight).*Mind: Impaired/);
  });

  test("Raise Dead closes the GM's question about a Terminal injury, which still needs surgery", () => {
    const game = hurt(new Game(RULES), "Rupture").wait(3 * DAY);
    expect(game.prompts).toEqual(["terminal"]);
    expect(cast(game, "raise-dead").prompts).toEqual([]);
    expect(game.injury).toMatchObject({ diesAt: null, needsSurgery: true });
  });

  test("Raise Dead eases blood poisoning to fever", () => {
    const game = hurt(new Game({ ...RULES, mode: "auto" }), "Gouge");
    const stages = () => Object.values(game.subject.fact("infectionStages"));
    for (let night = 0; night < 5; night++) game.roll(1).sleep();
    expect(stages()).toEqual(["bloodPoisoning"]);
    cast(game, "raise-dead");
    expect(stages()).toEqual(["fever"]);
  });

  test("a mark that is about to be a scar is left to become one", () => {
    const game = new Game(RULES).act("addInjury", { name: "Nick", keywords: "Severity: scar. Recovery: 1 day." });
    expect(cast(game, "regenerate").result.mustStore).toBe(false);
    expect(game.wait(DAY).status.scars).toHaveLength(1);
  });
});

describe("the caster's choice", () => {
  test.each([
    ["lesser-restoration", "Infection: Gouge", { ...WRECK, infected: false }],
    ["lesser-restoration", "Injury: Graze", { ...WRECK, injuries: ALL.slice(1) }],
    ["lesser-restoration", "Something Else", WRECK],
    ["greater-restoration", "All Weaken", { ...WRECK, maxHp: 40 }],
    ["greater-restoration", "Injury: Break", { ...WRECK, injuries: ALL.toSpliced(2, 1), maxHp: 38 }],
    ["wish", "Cure Them", WHOLE],
    ["wish", "Something Else", WRECK],
  ])("%s: %s", (spell, label, left) => {
    const game = cast(wreck(), spell);
    expect([ails(game), game.prompts, question(game).gm]).toEqual([WRECK, [], undefined]);
    expect(ails(choose(game, label))).toEqual(left);
    expect([question(game), game.healer.state.convalescence.choosing]).toEqual([undefined, []]);
  });

  test("lists only what the spell can cure, the gravest first", () => {
    expect(buttons(cast(wreck(), "greater-restoration")).map((label) => label.replace(/ \(.*/, ""))).toEqual([
      "Injury: Break",
      "Injury: Sprain",
      "Injury: Graze",
      "All Weaken",
      "Something Else",
    ]);
  });

  test("one who casts it on themselves is asked", () => {
    const game = cast(hurt(new Game(RULES), "Graze"), "lesser-restoration", { caster: "fighter" });
    expect(game.answer(game.status.prompts[0].choices[0]).status.injuries).toEqual([]);
  });

  test("an injury that has healed in the meantime is not swapped for another", () => {
    const game = cast(hurt(new Game(RULES), "Graze", "Break"), "greater-restoration").wait(3 * DAY);
    expect(choose(game, "Injury: Graze").card).toMatch(/not there to be cured/);
    expect(game.injury.name).toBe("Break");
  });

  test("Undo of the caster's answer brings the injury back", () => {
    const game = choose(cast(wreck(), "wish"), "Cure Them");
    expect(ails(game.undo(game.journals.healer.records.at(-1)))).toEqual(WRECK);
  });

  test.each([["Graze"], ["Limp"]])("a player is asked the same about an NPC whatever it has: %s", (injury) => {
    const npc = { npc: true, important: true, name: "Stranger" };
    const game = cast(hurt(new Game(RULES, npc), injury), "lesser-restoration", { informed: false });
    expect(buttons(game)).toEqual(["An Infection", "A Light Injury", "Something Else"]);
    expect(JSON.stringify(game.journals.healer)).not.toContain(injury);
    const record = choose(game, "A Light Injury").journal.records.at(-1);
    const { notes } = shareShown({ id: "Alice" }, { ...record, npc: true, prompts: [] }, false);
    expect(notes.map(({ text, detail }) => [say(text), detail])).toEqual([
      [`lesser-restoration ${injury === "Graze" ? "takes effect" : "finds nothing that it can cure"}`, undefined],
    ]);
  });

  test("a hidden patient is not named, and neither is a spell that was cast in private", () => {
    const game = cast(hurt(new Game(RULES, { hidden: true }), "Graze"), "wish", { name: "" });
    expect(say(question(game).text)).toBe("Is Magic meant to cure its target?");
  });
});

describe("one cast", () => {
  const healing = (identifier, amount = 70) => ({
    type: "healed",
    id: "healing",
    amount,
    magical: true,
    spell: { identifier, level: 4 },
    cast: use(identifier),
  });
  const takeBack = (game, before, ...after) => game.play({ type: "hitWithdrawn", before: [before], after });

  test("counts once, whichever report comes first, and the next cast counts again", () => {
    for (const first of [0, 1]) {
      const game = hurt(new Game(RULES), "Graze");
      const reports = [() => cast(game, "heal"), () => game.play(healing("heal"))];
      reports[first]();
      hurt(game, "Sprain");
      for (const report of reports) report();
      expect(ails(game).injuries).toEqual(["Sprain"]);
      expect(ails(cast(game, "heal", { id: "next" })).injuries).toEqual([]);
    }
  });

  test("asks once", () => {
    expect(cast(cast(wreck(), "wish"), "wish").journals.healer.prompts).toHaveLength(1);
  });

  test.each([true, false])("goes with its healing (aimed: %s), and comes again with it", (aimed) => {
    const game = aimed ? cast(wreck(), "heal") : wreck();
    expect(ails(game.play(healing("heal")))).toEqual(HEALED);
    expect(ails(takeBack(game, healing("heal")))).toEqual(WRECK);
    expect(ails(game.play(healing("heal")))).toEqual(HEALED);
  });

  test("stays while some of its healing does", () => {
    const game = wreck().play(healing("heal"));
    expect(ails(takeBack(game, healing("heal"), healing("heal", 35)))).toEqual(HEALED);
  });

  test("takes back the caster's question, and what was chosen, with its healing", () => {
    const game = wreck({ cures: "salve: one light" }).play(healing("salve"));
    expect(question(takeBack(game, healing("salve")))).toBeUndefined();
    choose(game.play(healing("salve")), "Injury: Graze");
    expect(ails(takeBack(game, healing("salve")))).toEqual(WRECK);
  });
});

describe("a spell that can do nothing", () => {
  test("says why, once", () => {
    const game = cast(hurt(new Game(RULES), "Rupture").act("losePart", { part: "left-hand" }), "lesser-restoration");
    expect(game.card).toMatch(
      /finds nothing that it can cure\|.*light injuries\. That leaves Rupture \(mortal\), .*hand/i,
    );
    expect(question(game)).toBeUndefined();
    expect(cast(game, "lesser-restoration").result.mustStore).toBe(false);
  });

  test.each(["heal", "lesser-restoration"])("%s is silent to someone with only an Open Wound", (spell) => {
    expect(cast(new Game(RULES).act("addWounds"), spell).result.mustStore).toBe(false);
  });

  test("only some work on the dead, and one that failed counts if its healing finds the patient alive", () => {
    const [game, raised] = [wreck(), wreck()];
    for (const each of [game, raised]) each.me.statuses.push("dead");
    expect(cast(game, "regenerate").card).toMatch(/does not work on the dead/);
    expect(ails(game)).toEqual(WRECK);
    game.me.statuses = [];
    expect(ails(cast(game, "regenerate"))).toEqual(WHOLE);
    expect([ails(cast(raised, "resurrection")), raised.isDead]).toEqual([WHOLE, true]);
  });
});

describe("the switch", () => {
  test("on, Wish asks only the caster, and Regenerate follows the table alone", () => {
    expect(cast(wreck(), "wish").prompts).toEqual([]);
    // Off the table, it closes one wound as any healing spell of its level does.
    expect(ails(wreck({ cures: "" }).heal(20, 7, "regenerate"))).toEqual({ ...WRECK, openWounds: 1 });
    const { card } = wreck().heal(20, 7, "regenerate");
    expect([card.match(/Limp/g), card.match(/wounds? clos/gi)].map((found) => found.length)).toEqual([1, 1]);
  });

  test("off, Heal cures nothing and Lesser Restoration asks nobody", () => {
    const game = cast(cast(wreck({ convalescence: "off" }), "heal"), "lesser-restoration");
    expect([ails(game), question(game)]).toEqual([{ ...WRECK, infected: false }, undefined]);
  });
});

describe("the Ring of Regeneration", () => {
  const wearing = (settings) => new Game({ ...RULES, ...settings }, { gear: [gear("ring-of-regeneration", "other")] });
  const lose = (game, part, die) => game.roll(die).act("losePart", { part });
  const lost = (game) => game.subject.fact("losses").map(({ part }) => part);

  test("regrows each part after its own 1d6 + 1 days", () => {
    const game = lose(lose(wearing(), "left-hand", 2), "right-eye", 6);
    expect(game.rolls.map(({ formula }) => formula)).toEqual(["1d6", "1d6"]);
    expect(lost(game.wait(3 * DAY - 1))).toHaveLength(2);
    expect(lost(game.wait(1))).toEqual(["right-eye"]);
    expect(game.card).toMatch(/ring-of-regeneration takes effect/);
    expect(lost(game.passDays(3))).toEqual(["right-eye"]);
    expect(lost(game.passDays(1))).toEqual([]);
  });

  test("starts again once it has been taken off", () => {
    const game = lose(wearing(), "left-hand", 2).wait(2 * DAY);
    game.me.gear[0].equipped = false;
    expect(lost(game.wait(9 * DAY))).toEqual(["left-hand"]);
    game.me.gear[0].equipped = true;
    expect(lost(game.roll(1).play().wait(DAY))).toEqual(["left-hand"]);
    expect(lost(game.wait(DAY))).toEqual([]);
  });

  test("takes the GM's house numbers, and does nothing for the dead", () => {
    const game = lose(wearing({ regrowDie: 4, regrowDays: 10 }), "left-hand", 1);
    expect([game.rolls[0].formula, lost(game.wait(10 * DAY))]).toEqual(["1d4", ["left-hand"]]);
    game.me.statuses.push("dead");
    expect(lost(game.wait(DAY))).toEqual(["left-hand"]);
  });

  test("Undo of Pass Days takes the part away again, with the same day to come", () => {
    const game = lose(wearing(), "left-hand", 2).passDays(5).undo();
    expect([lost(game), game.now]).toEqual([["left-hand"], 0]);
    expect(lost(game.wait(3 * DAY))).toEqual([]);
  });
});
