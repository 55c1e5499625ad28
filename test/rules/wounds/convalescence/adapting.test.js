import { describe, expect, test } from "vitest";
import { forecastDays } from "../../../../src/lab/forecast.ts";
import { easingOf } from "../../../../src/rules/wounds/convalescence/aids/outlook.ts";
import { RECOUNT } from "../../../../src/rules/wounds/convalescence/aids/aids.ts";
import { DAY, expectRefused, say } from "../../support.js";
import { Patient } from "./aids-support.js";

const MONTH = 30 * DAY;
const HAMSTRUNG = "Place: leg. Movement: Crippled. Weaken: 7. Recovery: permanent.";
const hamstrung = (settings, me) => new Patient(settings, me).injure(HAMSTRUNG.replace("leg", "left leg"));
const tags = (game) => easingOf(game.subject, game.injury.id).map(say);

describe("adapting", () => {
  test("a rogue who is hamstrung for good walks 5 and 10, then 10 and 25, then 25 and 30", () => {
    const game = hamstrung().wear("crutch");
    const speeds = () => [false, true].map((equipped) => game.change("crutch", { equipped }).speed);
    expect(speeds()).toEqual([5, 10]);
    game.wait(MONTH).answer(15);
    expect(speeds()).toEqual([10, 25]);
    game.wait(MONTH).answer(15);
    expect(speeds()).toEqual([25, 30]);
    expect(game.wait(12 * MONTH).prompts).toEqual([]);
  });

  test("half the Weaken returns and then the rest, and no hit points come with it", () => {
    const game = hamstrung().hit(10);
    const maxima = [game.subject.maxHp, game.wait(MONTH).answer(15).subject.maxHp];
    expect(game.card).toBe("Adapts to Row 1|Constitution save 15 against DC 15: success|Regains 3 maximum hit points|");
    expect([...maxima, game.wait(MONTH).answer(15).subject.maxHp, game.hp]).toEqual([33, 36, 40, 30]);
    expect(game.undo().subject.maxHp).toBe(36);
    expect([game.set({ convalescence: "off" }).subject.maxHp, game.speed]).toEqual([33, 5]);
  });

  test("the save comes on the thirtieth day, and its DC falls with each failure", () => {
    const game = hamstrung();
    expect(tags(game)).toEqual(["Save to adapt in 30 days (DC 15)"]);
    expect([game.wait(MONTH - 1).prompts, game.wait(1).prompts]).toEqual([[], ["adapt 15"]]);
    expect(game.answer(14).wait(MONTH).prompts).toEqual(["adapt 13"]);
    expect(game.answer(12).wait(MONTH).prompts).toEqual(["adapt 11"]);
    expect(tags(game.answer(11))).toEqual([
      "Movement now Damaged",
      "Adapted once",
      "3 of its Weaken regained",
      "Save to adapt in 30 days (DC 11)",
    ]);
  });

  test("it is the better of the Constitution and Wisdom saves", () => {
    const ability = (game) => game.wait(MONTH).journal.prompts[0].roll.ability;
    expect(ability(hamstrung())).toBe("con");
    expect(ability(hamstrung({}, { scores: { wis: 18 } }))).toBe("wis");
    const proficient = hamstrung();
    proficient.readings.fighter.saves = { wis: 3 };
    expect(ability(proficient)).toBe("wis");
    expect(ability(new Patient({}, { scores: { con: 16 } }).injure("Body: Crippled. Recovery: permanent."))).toBe(
      "wis",
    );
  });

  test("a loss adapts once", () => {
    const game = new Patient().lose("left-leg").wait(MONTH).answer(15);
    expect([game.speed, game.losses[0].adapted, game.wait(12 * MONTH).prompts]).toEqual([10, true, []]);
  });

  test("no save is asked where there is nothing to gain, or of the dead", () => {
    const dead = hamstrung();
    dead.me.statuses = ["dead"];
    const games = [
      new Patient().injure("Place: leg. Movement: Impaired. Recovery: permanent."),
      new Patient().injure("Place: leg. Movement: Crippled. Recovery: 99 days."),
      new Patient().lose("left-leg", true),
      new Patient({}, { build: { plan: "bird", wings: true } }).lose("left-wing"),
      dead,
    ];
    expect(games.flatMap((game) => game.wait(2 * MONTH).prompts)).toEqual([]);
    dead.me.statuses = [];
    expect([dead.play().prompts, dead.wait(MONTH).prompts]).toEqual([[], ["adapt 15"]]);
  });

  test("Pass Days rolls each save on its day, and Undo takes them all back", () => {
    const game = hamstrung().roll(3, 13, 2).passDays(95);
    expect([game.rolls.map(({ dc }) => dc), game.speed, game.prompts]).toEqual([[15, 13, 13], 10, []]);
    expect([game.undo().speed, tags(game)]).toEqual([5, ["Save to adapt in 30 days (DC 15)"]]);
  });

  test("the preview of Pass Days gives the chance of adapting in that time", () => {
    function forecast(game, days) {
      const standing = { creature: game.me, journal: game.journal, world: game.world };
      const bonuses = () => ({ saves: { con: 2 }, advantage: [], checks: {} });
      const foreseen = forecastDays(standing, { type: "passDays", days }, bonuses, () => true);
      const lines = foreseen.map(({ note, chance }) => [say(note.text), chance]);
      return Object.fromEntries(lines.filter(([text]) => /adapt/i.test(text)));
    }
    const about = (chance) => expect.closeTo(chance, 1);
    expect(forecast(hamstrung(), 29)).toEqual({});
    // A +2 passes DC 15 two times in five, and DC 13 one time in two.
    expect(forecast(hamstrung(), 30)).toEqual({
      "Adapts to Row 1": about(0.4),
      "Fails a save to adapt to Row 1": about(0.6),
    });
    expect(Object.values(forecast(new Patient().lose("left-leg"), 60))).toEqual([about(0.7), about(0.6)]);
  });

  test("a jump of a year asks for its saves one at a time, until the creature has adapted", () => {
    const game = hamstrung().wait(12 * MONTH);
    const asked = [1, 1, 20, 20].map((total) => [game.prompts, game.answer(total)][0]);
    expect([asked, game.prompts, game.speed]).toEqual([
      [["adapt 15"], ["adapt 13"], ["adapt 11"], ["adapt 11"]],
      [],
      25,
    ]);
  });

  test("a jump of centuries brings 24 saves at most", () => {
    const game = hamstrung({ mode: "auto", adaptDcStep: 0 });
    game.unscripted = () => 1;
    expect(game.wait(9999 * MONTH).rolls).toHaveLength(24);
  });

  test("turning the clock back withdraws an open save, and no month is counted twice", () => {
    const game = hamstrung().wait(MONTH);
    expect([game.wait(-DAY).prompts, game.wait(DAY).prompts]).toEqual([[], ["adapt 15"]]);
    game.answer(1).wait(-MONTH).tell(RECOUNT, { after: "rewind" });
    expect([game.wait(MONTH).prompts, game.wait(MONTH).prompts]).toEqual([[], ["adapt 13"]]);
  });

  test("a clock that is set back by years leaves a month to wait", () => {
    const game = hamstrung()
      .wait(-99 * MONTH)
      .tell(RECOUNT, { after: "rewind" });
    expect(game.wait(MONTH).prompts).toEqual(["adapt 15"]);
  });

  test("an injury that is older than the rule owes no saves", () => {
    const game = hamstrung({ convalescence: "off" })
      .wait(12 * MONTH)
      .set({ convalescence: "on" });
    expect([game.prompts, game.wait(MONTH).answer(1).prompts]).toEqual([[], []]);
  });

  test("a cure withdraws the save, and its Undo brings back what had been gained", () => {
    const game = hamstrung().wait(MONTH).answer(15).wait(MONTH).treat("removeInjury");
    expect(game.prompts).toEqual([]);
    const cure = game.journal.records.findLast(({ notes }) => notes.length);
    expect([game.undo(cure).speed, game.prompts]).toEqual([10, ["adapt 15"]]);
  });
});

describe("Lend a Shoulder", () => {
  const hurt = (settings) => new Patient(settings).injure("Place: left leg. Movement: Crippled. Recovery: 9 days.");
  const speeds = (game) => [game.speed, game.helperSpeed];
  const leaning = () => hurt().act("support");

  test("makes Movement one grade milder and halves the helper's speed, and Undo ends both", () => {
    const game = leaning();
    expect([speeds(game), game.aids]).toEqual([[10, 15], ["Leaning on healer: "]]);
    expect(speeds(game.undo())).toEqual([5, 30]);
  });

  test("counts on top of a crutch", () => {
    expect(leaning().wear("crutch").speed).toBe(25);
  });

  test.each(["fighter", "healer"])("ends when the %s lets go, and Undo takes hold again", (uuid) => {
    const game = leaning().play({ type: "action", action: "endSupport" }, uuid);
    expect(speeds(game)).toEqual([5, 30]);
    expect(speeds(game.undo(game.journals[uuid].records.at(-1)))).toEqual([10, 15]);
  });

  test.each([
    ["the patient falls", "fighter", { vitals: { hp: 0 } }],
    ["the helper falls", "healer", { vitals: { hp: 0 } }],
    ["the helper is stunned", "healer", { statuses: ["incapacitated"] }],
    ["the helper dies", "healer", { statuses: ["dead"] }],
  ])("ends when %s", (_, uuid, { vitals, statuses = [] }) => {
    const game = leaning();
    Object.assign(game.creatures[uuid].vitals, vitals);
    game.creatures[uuid].statuses = statuses;
    expect(speeds(game.play([], uuid))).toEqual([5, 30]);
  });

  test("ends when the patient has healed, or the helper has been deleted", () => {
    expect(speeds(leaning().wait(9 * DAY))).toEqual([30, 30]);
    const game = leaning();
    delete game.creatures.healer;
    expect([game.play().speed, game.card]).toEqual([5, "No longer leans on someone|The other is no longer there"]);
  });

  test("a copy of the patient leans on nobody, and leaves the original be", () => {
    const game = leaning();
    game.creatures.twin = { ...structuredClone(game.me), uuid: "twin" };
    game.journals.twin = { ...game.journal, records: [] };
    expect([game.play([], "twin").creatures.twin.state.convalescence.shoulder, speeds(game)]).toEqual([[], [10, 15]]);
  });

  test("is refused to oneself, by someone who is down, and for someone who needs none", () => {
    const game = hurt();
    expectRefused(game, () => game.act("support", {}, undefined, "fighter"), /another creature/);
    game.healer.vitals.hp = 0;
    expectRefused(game, () => game.act("support"), /healer/);
    for (const other of [new Patient(), leaning()])
      expectRefused(other, () => other.act("support"), /nothing for it to do/);
  });
});
