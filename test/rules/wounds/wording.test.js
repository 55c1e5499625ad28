/** What is said where injuries, anatomy, maiming and convalescence meet. */

import { expect, test } from "vitest";
import { t } from "../../../src/rules/engine/text.ts";
import { prospectsFor } from "../../../src/rules/wounds/convalescence/aids/outlook.ts";
import { attributeName } from "../../../src/rules/wounds/injuries/attribute-names.ts";
import { injuries } from "../../../src/rules/wounds/injuries/injuries.ts";
import { follow } from "../../../src/rules/wounds/injuries/panel.ts";
import { injuredLook, tokenStatusesOf } from "../../../src/rules/wounds/token-statuses.ts";
import { say } from "../support.js";
import { Patient } from "./convalescence/aids-support.js";
import { table } from "./maiming/support.js";

const give = (game, keywords) => game.act("addInjury", { name: "Gash", keywords });
const wolf = () => table({ anatomy: "on" }, { build: { plan: "quadruped", wings: false } });

test("an injury's card says to dress it, until it is dressed", () => {
  const game = give(table(), "Exposed: 12. Recovery: 3 days");
  const outlook = () => say(follow(game.subject.view(injuries), game.injury.id));
  expect(outlook()).toBe("Gash: Heals in 3 days. Dress it, or it risks infection at each long rest.");
  game.treat("dress");
  expect(outlook()).toBe("Gash: Heals in 3 days");
});

test.each([
  ["system.attributes.movement.fly", "Fly speed"],
  ["system.abilities.dex.bonuses.save", "Dexterity saves"],
  ["system.skills.prc.bonuses.check", "Perception"],
  ["system.skills.inv.bonuses.check", "Investigation"],
  ["system.bonuses.rwak.damage", "Ranged weapon damage"],
  ["system.traits.dv.value", "Vulnerabilities"],
  ["flags.world.curse", "flags.world.curse"],
])("a change to %s is called %s", (key, name) => {
  expect(say(attributeName(key))).toBe(name);
});

test("a token's icon names the place in the words of the creature's own body", () => {
  const game = give(wolf(), "Place: abdomen. Recovery: 3 days");
  const [status] = tokenStatusesOf(game.subject);
  expect(say(injuredLook(game.subject.view(injuries).state.injuries, status).name)).toBe(
    "Injured: Gash (moderate, belly)",
  );
});

test("an aid's offer gives speeds in the sheet's units", () => {
  const game = give(new Patient(), "Place: left leg. Movement: Crippled. Recovery: 10 days");
  const offers = prospectsFor(game.subject, game.injury.id, { units: "m", perFoot: 0.3 });
  expect(say(offers.find(({ aid }) => aid === "crutch").changes[0])).toBe("Speed 1.5 to 3 m");
});

test("the groups for two hurt arms share one heading in the reminder", () => {
  const game = give(table({ anatomy: "on" }), "Place: right arm. Attack: Crippled. Recovery: 3 days");
  const groups = give(game, "Place: left arm. Attack: Damaged. Recovery: 3 days").subject.modifierGroups();
  const headings = groups.filter(({ icon }) => icon === "hand").map(({ heading }) => say(heading));
  expect(headings.length).toBeGreaterThan(1);
  expect(new Set(headings)).toEqual(new Set(["Hands"]));
});

test("the row of a wolf's Crippled leg says how it is felt", () => {
  const game = give(wolf(), "Place: left leg. Movement: Crippled. Recovery: 3 days");
  const [{ rows }] = injuries.display.panels(game.subject.view(injuries));
  expect(rows[0].tags.map(say)).toEqual(["Movement: Crippled (felt as Damaged, with legs to spare)"]);
});

test("a foreleg's scar stays on the foreleg", () => {
  const game = give(wolf(), "Severity: severe. Place: left leg. Recovery: 1 day");
  game.me.state.injuries.injuries[0].details = [{ name: t("row.foreleg.name"), description: "" }];
  const [, scars] = injuries.display.panels(game.passDays(2).subject.view(injuries));
  expect([say(scars.rows[0].value), scars.rows[0].mark.fore]).toEqual(["left foreleg", true]);
});

test("without convalescence, one question about a Wish covers permanent injuries and lost parts", () => {
  const game = give(table(), "Recovery: permanent").act("losePart", { part: "left-hand" });
  expect(game.play({ type: "spellReceived", identifier: "wish" }).prompts).toEqual(["wish"]);
  expect(game.answer("restore").status).toMatchObject({ injuries: [], losses: [] });
});

test("a loss is named in lower case inside a sentence", () => {
  const game = new Patient().lose("left-leg");
  expect(game.act("giveAid", {}, "crutch").card).toContain("Gets an aid for the lost left leg: Crutch");
});
