/** A fight between two tokens, for the tactics rules. The other creature is a monster, and acts first in each round. */

import { describeModifiers } from "../../../src/rules/engine/describe.ts";
import { modifiersFor } from "../../../src/rules/engine/modifiers.ts";
import { Subject } from "../../../src/rules/engine/subject.ts";
import { ATTACKED, MOVED } from "../../../src/rules/tactics/marks/messages.ts";
import { Game, say } from "../support.js";

export const [ME, FOE] = ["fighter", "healer"];

// prettier-ignore
export const weapon = (type = "slashing", rest = {}) => ({
  gear: "sword", weapon: true, melee: true, mode: "", properties: [], damageTypes: [type], ability: "str",
  proficient: true, range: 5, ...rest,
});

/** By its square. */
// prettier-ignore
export const figure = (uuid, x, y, rest = {}) => ({
  uuid, x: 5 * x, y: 5 * y, elevation: 0, span: 5, rotation: 0, side: uuid === ME ? 1 : -1, hidden: false, ...rest,
});

export class Melee extends Game {
  figures = [figure(ME, 0, 0), figure(FOE, 0, 1, { rotation: 180 })];

  constructor(settings, me, foe) {
    super(settings, me, { name: "Ogre", npc: true, gear: [], proficiencies: [], ...foe });
  }

  get foe() {
    return this.healer;
  }

  /** Both creatures take turns. */
  play(events, uuid, letter) {
    const { combat } = this;
    if (this.healer)
      this.healer.moment = combat && { combat: combat.id, phase: 2 * combat.round + Number(combat.mine) };
    return super.play(events, uuid, letter);
  }

  next(by) {
    return super.next(by).play([], FOE);
  }

  endCombat() {
    return super.endCombat().play([], FOE);
  }

  /** Starts a combat, on the fighter's turn. */
  engage() {
    return this.fight().next();
  }

  reads(uuid, readings) {
    Object.assign(this.readings[uuid], readings);
    return this;
  }

  #subject(uuid) {
    return new Subject(this.creatures[uuid], this.world);
  }

  #occasion(attack, by, target = by === ME ? FOE : ME) {
    return { tags: ["attack"], attack, target: target ?? undefined };
  }

  /** By id, what each rider does or why it is refused. */
  riders(attack = weapon(), { by = ME, target, tags } = {}) {
    const riders = this.#subject(by).riders(tags ? { tags } : this.#occasion(attack, by, target));
    const words = ({ refusal, modifiers }) =>
      refusal
        ? `No: ${say(refusal)}`
        : describeModifiers(modifiers.filter(({ kind }) => kind !== "other"))
            .map(say)
            .join("; ");
    return Object.fromEntries(riders.map((rider) => [rider.id, words(rider)]));
  }

  /** What holds for one attack and its damage, by its cause. */
  edge({ attack = weapon(), by = ME, target } = {}) {
    const conditions = this.#subject(by).modifierGroupsOn(this.#occasion(attack, by, target));
    const words = (each) =>
      describeModifiers(modifiersFor([each], ["attack", "damage"]).map(({ modifier }) => modifier));
    return Object.fromEntries(conditions.map((each) => [say(each.name), words(each).map(say).join("; ")]));
  }

  /** All that lies on a creature, in English. */
  effects(uuid = ME) {
    return describeModifiers(
      this.#subject(uuid)
        .modifierGroups()
        .flatMap(({ modifiers }) => modifiers),
    ).map(say);
  }

  marks(uuid = ME) {
    return this.creatures[uuid].state.fray.marks.map(({ kind }) => kind);
  }

  said(uuid = FOE) {
    return this.journals[uuid].records
      .at(-1)
      .notes.flatMap(({ text, detail = "" }) => [say(text), say(detail)])
      .join("|");
  }

  asked(uuid = FOE) {
    return this.journals[uuid].prompts.map(({ kind }) => kind);
  }

  reply(choice, uuid = FOE) {
    return this.play({ type: "answer", prompt: this.journals[uuid].prompts[0].id, choice }, uuid);
  }

  /** An attack roll. */
  swing(riders = [], { by = ME, target = by === ME ? FOE : ME, ...rest } = {}) {
    const rolled = { total: 15, natural: 10, hit: true, critical: false, weapon: true };
    return this.tell(ATTACKED, { target, riders, ...rolled, ...rest }, by);
  }

  /** The foe's damage, with a rider, applied to the fighter. */
  struck(rider, amount = 2, { strike, ...rest } = {}) {
    return this.hit(amount, {
      weapon: true,
      strike: { by: FOE, riders: [rider], total: 15, modifier: 3, range: 5, ...strike },
      ...rest,
    });
  }

  take(action, inputs = {}, by = ME) {
    return this.play({ type: "action", action, inputs, target: by === ME ? FOE : ME }, by);
  }

  /** Moves a token to a square, and tells its creature. */
  move(uuid, x, y) {
    const own = this.figures.find((each) => each.uuid === uuid);
    const from = { x: own.x, y: own.y, elevation: 0 };
    Object.assign(own, { x: 5 * x, y: 5 * y });
    return this.tell(MOVED, from, uuid);
  }
}
