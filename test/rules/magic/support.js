/** Casting at the table with no Foundry. The fighter is a wizard here: Intelligence 18, so +6 on spell attacks. */

import { casts } from "../../../src/rules/magic/casts/casts.ts";
import { castPaid } from "../../../src/rules/magic/casts/stages.ts";
import { castRefusal } from "../../../src/rules/magic/refusal.ts";
import { Subject } from "../../../src/rules/engine/subject.ts";
import { spell } from "../readings/magic.js";
import { Game, say } from "../support.js";

export { spell };

/** The second creature is a caster too, with +4. */
export function casters(settings, me = {}, other = {}) {
  const caster = { spells: ["fireball"], casterLevel: 4, slots: [{ id: "spell1", level: 1, value: 2, max: 2 }] };
  return new Game(settings, { ...caster, scores: { int: 18 }, ...me }, { ...caster, scores: { int: 14 }, ...other });
}

/** Puts the two on opposing sides, this many feet apart. */
export function faceOff(game, feet = 30, other = {}) {
  const figure = { x: 0, y: 0, elevation: 0, span: 5, rotation: 0, hidden: false };
  game.figures = [
    { ...figure, uuid: "fighter", side: 1 },
    { ...figure, uuid: "healer", side: -1, x: feet, ...other },
  ];
  return game;
}

/** What the host reports once dnd5e has taken a spell's price. */
export function paid(game, caster, rest) {
  const name = rest?.spell ?? "fireball";
  // prettier-ignore
  return {
    id: `cast${++game.serial}`, caster, user: "user", item: name, activity: "", spell: name, name, level: 3,
    school: "evo", ability: "int", components: ["verbal", "somatic", "material"], ritual: false, act: "action",
    targets: [], traits: ["dice", "damage", "targets", "duration", "save"], stealth: null, answers: "", call: "", ...rest,
  };
}

export const cast = (game, rest, caster = "fighter") =>
  game.tell(castPaid, { cast: paid(game, caster, rest), held: true }, caster);

/** Answers a creature's oldest prompt with a choice, or with this face of the d20 in its formula. */
export function reply(game, given, uuid = "fighter") {
  const { id, roll } = game.journals[uuid].prompts[0];
  const bonus = (roll?.formula ?? "")
    .split(" + ")
    .slice(1)
    .reduce((total, part) => total + Number(part), 0);
  const how = typeof given === "string" ? { choice: given } : { rolled: { total: given + bonus, natural: given } };
  return game.play({ type: "answer", prompt: id, ...how }, uuid);
}

export const held = (game, uuid = "fighter") => game.creatures[uuid].state.casts.held;

export const stages = (game, uuid) => held(game, uuid).map(({ stage }) => stage);

export const spellExhaustion = (game, uuid = "fighter") => game.creatures[uuid].state.casts.exhaustion;

export const viewOf = (game, uuid = "fighter") => new Subject(game.creatures[uuid], game.world).view(casts);

/** Why the wizard cannot cast this, in English. */
export function whyNot(game, identifier, rest) {
  const refusal = castRefusal(viewOf(game), spell(identifier, rest));
  return refusal && say(refusal);
}

/** All that a creature's cards say, in English. With `shown`, only what they tell a player who does not own an NPC. */
export const cards = (game, uuid = "fighter", shown = false) =>
  game.journals[uuid].records
    .flatMap(({ notes }) => notes.flatMap((note) => (shown ? [note.public] : [note.text, note.detail])))
    .filter(Boolean)
    .map(say)
    .join("|");
