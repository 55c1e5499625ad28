import { describe, expect, test } from "vitest";
import { describeModifiers } from "../../../../src/rules/engine/describe.ts";
import { maximumOf } from "../../../../src/rules/engine/dice.ts";
import { builtInTable } from "../../../../src/rules/wounds/injuries/built-in.ts";
import { describeEffects } from "../../../../src/rules/wounds/injuries/describe-effects.ts";
import { BODY_TABLES, MAIN_TABLES } from "../../../../src/rules/wounds/injuries/table.ts";
import { DAY, Game, gear, say } from "../../support.js";

const calm = (me) => new Game({ injuries: "on" }, me);
const inWords = (game) => describeModifiers(game.modifiers).map(say).join("; ");

describe("grades", () => {
  const body = "−1 to Str checks, Con checks, Str saves, Con saves; disadvantage on Str checks, Con checks";
  const [checks, saves] = ["Int checks, Wis checks, Cha checks", "Int saves, Wis saves, Cha saves"];

  test.each([
    ["Speech: Impaired", ""],
    ["Speech: Damaged", "verbal spells fail 50% of the time"],
    ["Speech: Crippled", "verbal spells fail 50% of the time; no verbal spells"],
    ["Attack: Impaired", "−1 to attacks"],
    ["Attack: Damaged", "−1 to attacks; disadvantage on attacks"],
    ["Attack: Crippled", "−1 to attacks; disadvantage on attacks; no two-handed attacks; AC −2"],
    ["Movement: Impaired", "speed −5 ft"],
    ["Movement: Damaged", "speed −5 ft; half speed; disadvantage on Dex saves"],
    ["Movement: Crippled", "speed −5 ft; half speed; disadvantage on Dex saves; speed 5 ft at most"],
    ["Sight: Impaired", "−2 to Perception"],
    ["Sight: Damaged", "−2 to Perception; disadvantage on Perception, ranged attacks"],
    [
      "Sight: Crippled",
      "−2 to Perception; disadvantage on Perception, ranged attacks, attacks; Blinded; attacks against it have advantage",
    ],
    ["Hearing: Impaired", "−2 to Perception"],
    ["Hearing: Damaged", "−2 to Perception; disadvantage on Perception"],
    ["Hearing: Crippled", "−2 to Perception; disadvantage on Perception; Deafened"],
    ["Body: Impaired", "−1 to Str checks, Con checks, Str saves, Con saves"],
    ["Body: Damaged", body],
    ["Body: Crippled", `${body}, Str saves, Con saves`],
    ["Mind: Impaired", `−1 to ${checks}, ${saves}`],
    ["Mind: Damaged", `−1 to ${checks}, ${saves}; disadvantage on ${checks}`],
    ["Mind: Crippled", `−1 to ${checks}, ${saves}; disadvantage on ${checks}, ${saves}, concentration`],
  ])("%s", (keywords, words) => {
    expect(inWords(calm({ gear: [gear("shield", "shield", { ac: 2 })] }).injure(keywords))).toBe(words);
  });

  test("only the worst on each function counts, and a suspended injury not at all", () => {
    const game = calm().injure("Attack: Damaged").injure("Attack: Impaired");
    expect(game.modifiers).toHaveLength(2);
    expect(inWords(game.treat("suspendInjury"))).toBe("−1 to attacks");
    expect(game.treat("resumeInjury").modifiers).toHaveLength(2);
  });
});

describe("Weaken", () => {
  test("lowers the maximum by the roll, and leaves hit points above it until they are lost", () => {
    const game = calm().injure("Weaken: 2d6. Recovery: 1 day", 7);
    expect([game.subject.maxHp, game.hp]).toEqual([33, 40]);
    expect([game.hit(10).wait(DAY).subject.maxHp, game.hp]).toEqual([40, 30]);
  });

  test.each(["short", "long"])("a %s rest ends the hit points above the maximum", (kind) => {
    expect(calm().injure("Weaken: 7. Recovery: 9 days").rest(kind).hp).toBe(33);
  });

  test("leaves lower hit points alone", () => {
    expect(calm().hit(10).injure("Weaken: 7").hp).toBe(30);
  });

  test("stops at half, rounded up, with one exhaustion level until it leaves that floor", () => {
    const game = calm({ maxHp: 41 }).injure("Weaken: 19. Recovery: 2 days");
    expect([game.subject.maxHp, game.status.exhaustion]).toEqual([22, 0]);
    game.injure("Weaken: 1. Recovery: 1 day").injure("Weaken: 9. Recovery: 1 day");
    expect([game.subject.maxHp, game.status.exhaustion]).toEqual([21, 1]);
    expect(game.modifiers).toContainEqual({ kind: "exhaustionFloor", value: 1 });
    expect(game.wait(DAY).status.exhaustion).toBe(0);
  });

  test("Undo gives back what it took", () => {
    expect(calm().injure("Weaken: 30").undo().status).toMatchObject({ hitPoints: 40, exhaustion: 0, injuries: [] });
  });
});

describe("Trauma", () => {
  test("is a Con save", () => {
    const game = calm().fight().injure("Trauma: 14");
    expect([game.prompts, game.answer(14).modifiers]).toEqual([["trauma 14"], []]);
  });

  test.each([
    ["another's", 0, 2],
    ["its own", 1, 3],
  ])("failed in %s turn, it stuns to the end of its next", (_, before, turns) => {
    const game = calm().fight().next(before).injure("Trauma: 14").answer(13);
    for (let i = 0; i < turns; i++, game.next())
      expect(inWords(game)).toBe("Stunned; attacks against it have advantage");
    expect(inWords(game)).toBe("");
  });

  test("the stun ends with the combat, or with the rule", () => {
    const stunned = () => calm().fight().injure("Trauma: 14").answer(1);
    expect([stunned().endCombat().modifiers, stunned().set({ injuries: "off" }).modifiers]).toEqual([[], []]);
  });
});

test.each(MAIN_TABLES)("every %s row applies, and once over leaves nothing but a scar", (table) => {
  const { rows } = builtInTable(table);
  const forHumanoids = rows.filter(({ effects }) => effects.suits.includes("humanoid"));
  expect(BODY_TABLES.includes(table) ? rows : forHumanoids).toHaveLength(BODY_TABLES.includes(table) ? 6 : 23);
  for (const { id, name, min, effects } of rows) {
    const game = new Game({ injuries: "on", bleeding: "wounds", mode: "auto" });
    game.unscripted = ({ formula }) => (formula ? maximumOf(formula) : 30);
    game.act("rollInjury", { table }, id);
    expect(game.injury.name).toBe(say(name));
    expect([game.modifiers.length > 0, game.status.injuryModifier < 5]).toEqual([min < 20, true]);
    expect(describeEffects(effects).map(say)).not.toEqual([]);
    while (game.injury.needsSurgery) game.treat("surgery");
    game.wait(60 * DAY).rest();
    expect([game.modifiers, game.injury, game.prompts, game.status.exhaustion]).toEqual([[], undefined, [], 0]);
  }
});
