/** Amputation: when it is offered, whose choice it is, and what it ends. */

import { expect, test } from "vitest";
import { DAY, expectRefused } from "../../support.js";
import { HAND, injuryNames, lost, rows, strike, table } from "./support.js";

const LEG = "Place: left leg. Weaken: 6. Movement: Crippled. Recovery: 30 days. Surgery(15/3). Exposed: 13";

const offered = ({ subject, config, injury }) =>
  subject
    .offers(config.byId.get("injuries"), injury.id)
    .map(([id]) => id)
    .filter((id) => /surge|amput|limb/i.test(id));

const amputated = (game) => game.treat("chooseAmputation").roll(12, 12).treat("amputate").treat("amputate");

/** Fails the saves of long rests until the first injury has gangrene. */
function fester(game) {
  for (let night = 0; night < 9 && game.subject.fact("infectionStages")?.[game.injury.id] !== "gangrene"; night++)
    game.rest().answer(1);
  expect(game.subject.fact("infectionStages")?.[game.injury.id]).toBe("gangrene");
  return game;
}

test.each([
  [LEG, {}, {}, true],
  ["Place: hand. Attack: Crippled. Recovery: permanent", {}, {}, true],
  ["Place: leg. Movement: Damaged", {}, {}, false],
  ["Place: abdomen. Movement: Crippled", {}, {}, false],
  ["Place: eye. Sight: Crippled", {}, {}, false],
  [LEG, { maiming: "off" }, {}, false],
  [LEG, {}, { npc: true }, false],
])("%s, under %j and on %j, is offered it: %s", (keywords, settings, me, isOffered) => {
  expect(offered(table(settings, me).injure(keywords)).includes("amputate")).toBe(isOffered);
});

test("no surgeon can start before the patient has chosen, and the choice can be taken back", () => {
  const game = table().injure(LEG);
  expectRefused(game, () => game.treat("amputate"), /fighter's choice/);
  expect(offered(game.treat("chooseAmputation"))).toEqual(["hireSurgeon", "amputate", "keepLimb"]);
  expect(offered(game.treat("keepLimb"))).toEqual(["surgery", "hireSurgeon", "amputate"]);
  expect(game.me.state.injuries.injuries[0].attempt).toBeNull();
});

test("two successes at DC 12 end the injury, its infection and its Terminal, and leave a stump", () => {
  const game = table().injure(`${LEG}. Terminal: 2 days`).rest().answer(1).treat("chooseAmputation");
  game.roll(11, 12).treat("amputate").treat("amputate");
  expect([lost(game), game.injury.infected]).toEqual([[], true]);
  game.roll(12).treat("amputate");
  const stump = { name: "Stump", healsAt: 14 * DAY, diesAt: null, infected: false, needsSurgery: false };
  expect([lost(game), game.status.injuries, game.subject.maxHp]).toMatchObject([["left-leg"], [stump], 40]);
  expect([game.prompts, game.healer.gear[0].uses, rows(game)[0]]).toEqual([[], 7, expect.stringMatching(/Row 1/)]);
  expect(new Set(game.journal.records.slice(-4).map(({ logged }) => logged)).size).toBe(1);
  expect(game.rest().prompts).toEqual(["exposed 11"]);
});

test("a hired surgeon is paid once, and Undo of the last check gives the limb and its injury back", () => {
  const game = table().injure(LEG).treat("chooseAmputation").roll(15, 15).treat("hireSurgeon");
  const { injuries } = game.status;
  expect([lost(game.treat("hireSurgeon")), game.me.vitals.copper]).toEqual([["left-leg"], 99_000]);
  expect(game.undo().status).toMatchObject({ injuries, losses: [] });
});

test("changing the operation drops its successes and keeps its misses, and a spell is no success", () => {
  const game = table().injure(LEG).roll(20, 14).treat("surgery").treat("surgery").treat("chooseAmputation").heal(1, 3);
  expect(game.me.state.injuries.injuries[0].attempt).toMatchObject({ successes: 0, misses: 1 });
});

test("a loss that another module forbids leaves the injury", () => {
  const game = table().injure(LEG);
  game.vetoed = ["loss"];
  expect([lost(amputated(game)), injuryNames(game), offered(game)[0]]).toEqual([[], ["Row 1"], "surgery"]);
});

test("it remembers who dealt the injury, and settles an open question about the blow", () => {
  const game = amputated(strike(table(), HAND));
  expect([game.prompts, rows(game)[0]]).toEqual([[], expect.stringMatching(/^Lost right hand.*Foe/)]);
});

test("it ends gangrene, which in a foot's stump costs the leg, and in a leg's has it cut back", () => {
  const game = table({ convalescence: "on" }).injure("Place: left foot. Recovery: 30 days. Exposed: 13");
  expect(offered(game)).toEqual([]);
  expect(lost(amputated(fester(game)))).toEqual(["left-foot"]);
  expect(lost(amputated(fester(game)))).toEqual(["left-leg"]);
  const [{ id }] = game.status.losses;
  amputated(fester(game));
  expect(game.status).toMatchObject({ losses: [{ id, stump: game.injury.id }], injuries: [{ infected: false }] });
  expect([game.wait(20 * DAY).prompts, injuryNames(game)]).toEqual([[], []]);
});

test("the choice lapses when the gangrene is cured", () => {
  const game = fester(table({ convalescence: "on" }).injure(LEG.replace("Crippled", "Damaged")));
  game.treat("chooseAmputation").roll(12).treat("amputate").treat("cureInfection");
  expect(offered(game)).toEqual(["surgery", "hireSurgeon"]);
  expect(game.me.state.injuries.injuries[0].attempt).toBeNull();
});
