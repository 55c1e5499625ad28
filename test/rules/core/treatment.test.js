import { describe, expect, test } from "vitest";
import { ASK_TO_OVERRULE } from "../../../src/rules/core/overrule.ts";
import { outlookOf, passing } from "../../../src/rules/core/treatment.ts";
import { copy } from "../../../src/rules/engine/lists.ts";
import { t } from "../../../src/rules/engine/text.ts";
import { Game, kit, say } from "../support.js";

const ward = (healer, more) =>
  new Game({ wounds: "on", bleeding: "wounds", injuries: "on", medicine: "on", ...more }, {}, healer)
    .act("addWounds", { count: 2 })
    .injure("Bleeding: 1d4. Exposed: 12. Surgery(15/3). Recovery: 30 days");
const outlook = (game, action, more) => outlookOf(game.subject, { action, helper: "healer", ...more });

describe("a treatment's outlook", () => {
  test("has its check, its time and the kit that it would use, and changes nothing", () => {
    const game = ward({ gear: [kit(), kit("surgeons-kit-1", { uses: 4 })] });
    const before = copy([game.creatures, game.journals, game.rolls]);
    const target = game.injury.id;
    expect(outlook(game, "firstAid")).toMatchObject({
      check: { dc: 9, bonus: 1, advantage: true },
      seconds: 600,
      kit: { kitName: "surgeons-kit-1", left: 4 },
    });
    expect(outlook(game, "stopBleeding")).toMatchObject({ check: { dc: 12 }, seconds: 0, kit: undefined });
    expect(outlook(game, "dress", { target })).toMatchObject({ check: undefined, kit: { left: 4 } });
    expect(outlook(game, "hireSurgeon", { target })).toMatchObject({ seconds: 3600, fee: 1000 });
    expect([game.creatures, game.journals, game.rolls]).toEqual(before);
  });

  test("gives one check's time, however long the healer is still busy", () => {
    const game = ward().roll(15).treat("surgery");
    expect(outlook(game, "surgery", { target: game.injury.id })).toMatchObject({ seconds: 3600, kit: { left: 9 } });
  });

  test("says why it cannot be given", () => {
    expect(say(outlook(ward({ gear: [] }), "firstAid").refusal)).toMatch(/no kit/);
    expect(say(outlook(ward({ moment: { combat: "c", phase: 2 } }), "firstAid").refusal)).toMatch(
      /healer is in combat/,
    );
  });

  test("counts a natural 20 as the rules do", () => {
    const passes = (game) => passing(game.subject, outlook(game, "firstAid").check, 30)({ total: 20, natural: 20 });
    expect([passes(ward()), passes(ward({}, { "natural-extremes": "on" }))]).toEqual([false, true]);
  });
});

describe("asking the GM to overrule reach or turn", () => {
  const ask = (game) =>
    game.tell(ASK_TO_OVERRULE, {
      patient: "healer",
      turn: game.turn,
      action: "stopBleeding",
      reason: t("reach.notTheirTurn", { name: "fighter" }),
    });
  const asked = () => ask(new Game({ bleeding: "wounds" }).fight());
  const allowed = ({ me }) => me.state.care.exceptions.map((each) => each.allowed);

  test("asks the GM once, and says why", () => {
    const { prompts } = ask(asked()).journal;
    expect(prompts.map(({ gm, text }) => [gm, say(text)])).toEqual([
      [true, "Allow Stop Bleeding on healer? It is not fighter’s turn."],
    ]);
  });

  test("a yes lasts until the turn ends, and a no or Undo leaves nothing", () => {
    const granted = () => asked().answer("allowTreatment");
    const games = [granted(), granted().next(), granted().undo(), asked().answer("refuseTreatment")];
    expect(games.map(allowed)).toEqual([[true], [], [], []]);
  });

  test("the question lapses with the turn, and with the combat", () => {
    expect([asked().next().prompts, asked().endCombat().prompts]).toEqual([[], []]);
  });
});
