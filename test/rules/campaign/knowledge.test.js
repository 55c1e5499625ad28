import { describe, expect, test } from "vitest";
import { describeModifiers } from "../../../src/rules/engine/describe.ts";
import { expectRefused, Game, say } from "../support.js";

const TRAITS =
  "skills:arc skills:ath skills:his tool:smith weapon:mar armor:hvy languages:common languages:elvish languages:orc";

function gameWith(rule, me) {
  const game = new Game({ [rule]: "on" }, me);
  game.readings.fighter.traits = TRAITS.split(" ").map((id) => {
    const [kind, key] = id.split(":");
    return { id, kind, key, name: key, level: Number(key === "ath") };
  });
  return game;
}

function seen({ subject }, id) {
  const rule = subject.rules.find((each) => each.id === id);
  const view = subject.view(rule);
  return {
    summary: rule.display.panels(view).map(({ summary }) => say(summary))[0],
    grants: rule.queries.grants(view),
  };
}

const riders = ({ subject }, ...tags) =>
  subject.riders({ tags }).map(({ name, modifiers }) => `${say(name)}: ${say(describeModifiers(modifiers))}`);

describe("languages", () => {
  test("two languages are 4 points, which can be moved", () => {
    const game = gameWith("languages");
    expect(seen(game, "languages")).toEqual({ summary: "0 of 4 points left", grants: {} });
    expectRefused(game, () => game.act("setFluency", { fluency: "proficient" }, "common"), /1 more point, with 0 left/);
    game.act("setFluency", { fluency: "unknown" }, "elvish").act("setFluency", { fluency: "Proficient" }, "common");
    game.act("learnLanguage", { language: " ORC " });
    expect(seen(game, "languages")).toEqual({
      summary: "0 of 4 points left",
      grants: { "languages:elvish": 0, "languages:orc": 1 },
    });
    expectRefused(game, () => game.act("learnLanguage", { language: "orc" }), /already at Beginner/);
    expectRefused(game, () => game.act("learnLanguage", { language: "klingon" }), /Language cannot be "klingon"/);
    expect(seen(game.undo(), "languages").summary).toBe("1 of 4 points left");
  });

  test("each fluency is offered on checks of the mind", () => {
    const game = gameWith("languages");
    game.readings.fighter.ownLanguages = ["common", "elvish", "Old Thassal"];
    game
      .act("setFluency", { fluency: "beginner" }, "Old Thassal")
      .act("setFluency", { fluency: "proficient" }, "common");
    expect(riders(game, "check", "check.cha", "skill.per")).toEqual([
      "Hard common, with proficiency: advantage on checks",
      "Hard elvish, with the basics: disadvantage on checks",
      "Old Thassal, as a beginner: disadvantage on checks",
    ]);
    expect([riders(game, "check", "check.str"), riders(game, "save", "save.int")]).toEqual([[], []]);
  });

  test("a sheet that loses a language says so, and can be put right", () => {
    const game = gameWith("languages").act("setFluency", { fluency: "beginner" }, "elvish");
    game.act("setFluency", { fluency: "proficient" }, "common").readings.fighter.ownLanguages = ["common"];
    expect(seen(game, "languages").summary).toBe("2 points too many are spent");
    game.act("setFluency", { fluency: "unknown" }, "elvish").act("setFluency", { fluency: "basic" }, "common");
    expect(game.me.state.languages.fluency).toEqual([]);
  });
});

describe("Intelligence proficiencies", () => {
  const RULE = "int-proficiencies";
  const clever = (int) => gameWith(RULE, { scores: { int } });

  test("each point of the modifier buys one, and the latest lapse with it", () => {
    const game = clever(15).act("pickProficiency", { pick: "skills:arc" });
    expect(seen(game, RULE)).toEqual({ summary: "1 picked, 1 left", grants: { "skills:arc": 1 } });
    game.act("pickProficiency", { pick: "Tool:Smith" });
    expectRefused(game, () => game.act("pickProficiency", { pick: "skills:his" }), /nothing for it to do/);
    game.me.scores.int = 12;
    expect(seen(game, RULE).grants).toEqual({ "skills:arc": 1 });
    expect(seen(game.act("dropProficiency", {}, "skills:arc"), RULE).grants).toEqual({ "tool:smith": 1 });
  });

  test.each(["skills:ath", "weapon:mar", "armor:hvy", "languages:elvish", "juggling"])(
    "%s cannot be picked",
    (pick) => {
      const game = clever(18);
      expectRefused(game, () => game.act("pickProficiency", { pick }), /Proficiency cannot be/);
    },
  );

  test("a modifier of 0 or less buys none", () => {
    expect(seen(clever(9), RULE).summary).toBe("None without a positive Intelligence modifier");
  });
});

test("darkvision is offered at disadvantage on Perception and Investigation, to those who have it", () => {
  const game = new Game({ "dim-darkvision": "on" });
  expect(riders(game, "check", "skill.prc")).toEqual([]);
  game.readings.fighter.stats = { darkvision: 60 };
  expect(["prc", "inv", "ste"].flatMap((skill) => riders(game, "check", `skill.${skill}`))).toEqual([
    expect.stringMatching(/^By darkvision, in full darkness: disadvantage on Perception/),
    expect.stringMatching(/^By darkvision, in full darkness: disadvantage on Investigation/),
  ]);
});
