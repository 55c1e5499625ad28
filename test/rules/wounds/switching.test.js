/** The rules of the body in every mix, and with one of them switched off and on in the middle of a story. */

import { describe, expect, test } from "vitest";
import { DAY } from "../support.js";
import { Patient } from "./convalescence/aids-support.js";
import { Ward } from "./convalescence/ward.js";
import { HAND, injuryNames, lost, strike, table } from "./maiming/support.js";

const add = (game, keywords, name = "Hurt") => game.act("addInjury", { name, keywords });
const sites = ({ me }) => me.state.injuries.injuries.map(({ side, place, part }) => `${side} ${part ?? place}`);

const BOTH = ["off", "on"];
const MIXES = BOTH.flatMap((anatomy) =>
  BOTH.flatMap((maiming) => BOTH.map((convalescence) => ({ anatomy, maiming, convalescence }))),
);

test.each(MIXES)("a leg is cut through, propped up and regenerated under %j", (mix) => {
  const game = new Patient(mix);
  const [maims, mends] = [mix.maiming === "on", mix.convalescence === "on"];
  strike(game, "Severity: crippling. Place: left leg. Movement: Crippled. Recovery: permanent");
  if (maims) game.answer("losePart");
  expect([game.speed, game.wear("crutch").speed]).toEqual([5, mends ? 10 : 5]);
  expect(game.subject.fact("losses")?.map(({ part }) => part)).toEqual(maims ? ["left-leg"] : undefined);
  game.set({ wounds: "on" }).act("addWounds", { count: 2 }).heal(20, 7, "regenerate");
  expect([game.speed, game.status.injuries, game.status.openWounds]).toEqual([30, [], 0]);
  expect(game.undo().speed).toBe(mends ? 10 : 5);
});

describe("a question about an injury waits while the injuries rule is off", () => {
  function dying() {
    const game = add(new Ward(), "Place: left leg. Exposed: 11. Recovery: 30 days").nights(1, 1, 1, 1, 1);
    return game.wait(3 * DAY);
  }
  const legendary = () =>
    strike(table({ anatomy: "on", maiming: "off" }, { legendary: { resistances: 1 } }), "Severity: severe. Weaken: 2");

  test.each([
    ["infection-terminal", dying, "die", (game) => game.isDead],
    ["loss", () => strike(table(), HAND), "losePart", (game) => injuryNames(game)[0] === "Stump"],
    ["legendary-resistance", legendary, "suffer", (game) => game.status.injuries.length === 1],
  ])("%s", (kind, begin, choice, isCarriedOut) => {
    const game = begin();
    expect([game.prompts, game.set({ injuries: "off" }).prompts]).toEqual([[kind], []]);
    expect(game.answer(choice).refusal).toMatch(/Injuries/);
    expect(game.set({ injuries: "on" }).prompts).toEqual([kind]);
    expect([isCarriedOut(game), isCarriedOut(game.answer(choice))]).toEqual([false, true]);
  });

  test("and Pass Days does not use up its save", () => {
    const game = add(new Ward(), "Exposed: 11. Recovery: 30 days").nights(1).sleep();
    expect(game.set({ injuries: "off" }).days(1).set({ injuries: "on" }).prompts).toEqual(["infection 11"]);
  });

  test("but is closed if the infection was cured while convalescence was off", () => {
    const game = dying().set({ convalescence: "off" }).treat("cureInfection");
    expect(game.set({ convalescence: "on" }).prompts).toEqual([]);
  });
});

describe("after a rule has been off", () => {
  test("an injury that has ended takes no part", () => {
    const game = strike(table(), HAND).set({ maiming: "off" }).treat("removeInjury").set({ maiming: "on" });
    expect([game.prompts, game.me.state.maiming.threats]).toEqual([[], []]);
  });

  test("an injury on a part that has been lost ends", () => {
    const game = add(table(), HAND).set({ injuries: "off" }).act("losePart", { part: "right-arm" });
    expect(injuryNames(game.set({ injuries: "on" }))).toEqual([]);
    expect(game.card).toMatch("Hurt ends with the loss");
  });

  test("an injury that has landed on a lost part moves to what is left", () => {
    const game = table().act("losePart", { part: "right-hand" }).set({ maiming: "off" }).wait(DAY);
    expect(sites(add(game, HAND))).toEqual(["right hand"]);
    expect(sites(game.set({ maiming: "on" }))).toEqual(["left hand"]);
    expect(game.card).toMatch("Hurt moves to the left hand");
  });

  test("the stump of a part that has been restored is gone", () => {
    const game = strike(table(), HAND).answer("losePart").set({ injuries: "off" }).heal(20, 7, "regenerate");
    expect([lost(game), injuryNames(game.set({ injuries: "on" }))]).toEqual([[], []]);
  });
});
