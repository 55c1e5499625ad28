/** Whom and what the triage board lists, and in which order. */

import { expect, test } from "vitest";
import { byUrgency, triage } from "../../../src/rules/core/triage.ts";
import { Game, say } from "../support.js";

const given = (me, settings) => new Game({ preset: "standard", ...settings }, me);
const listed = (game) => triage(game.subject).troubles.map(({ name }) => say(name));
const doomed = (time) => given().injure(`Terminal: ${time}. Surgery(17/4). Recovery: 60 days`);

test.each([
  ["the dying", () => given({ vitals: { hp: 0 } }), /^Dying$/],
  ["the stable", () => given({ vitals: { hp: 0 }, statuses: ["stable"] }), /^Stable/],
  ["a suspended injury that kills in a day", () => doomed("1 day").treat("suspendInjury"), /Row 1/],
  ["the stunned", () => given({ statuses: ["stunned"] }), /^Stunned$/],
  ["the system's exhaustion", () => given({ vitals: { exhaustion: 4 } }), /4/],
  ["exhaustion on another track", () => given({ vitals: { exhaustion: 4 } }, { exhaustion: "ten-step" }), /Exhaustion/],
  [
    "an injury held to the end of the combat",
    () => given({}, { applyInjuries: "combatEnd" }).fight().hit(1, { critical: true }).answer(10),
    /combat ends/,
  ],
])("lists %s, once", (_, play, name) => expect(listed(play()).filter((each) => name.test(each))).toHaveLength(1));

test("the most urgent come first", () => {
  const patients = {
    dying: given({ vitals: { hp: 0 } }),
    bleeding: given().act("startBleeding"),
    tomorrow: doomed("1 day").treat("suspendInjury"),
    later: doomed("3 days"),
    stunned: given({ statuses: ["stunned"] }),
    tired: given({ vitals: { exhaustion: 1 } }),
    well: given(),
    slain: given({ npc: true, vitals: { hp: 0 } }),
  };
  const order = Object.keys(patients);
  const sorted = order.toReversed().sort((a, b) => byUrgency(triage(patients[a].subject), triage(patients[b].subject)));
  expect(sorted).toEqual(order);
});
