/** What the rules of hit points, dying, exhaustion and conditions ask for. It shares no code with the module. */
import { bandPenalty, expectSettled, same, sum } from "./model.js";

/** Each switch, with the values that it takes in turn. */
export const RULES = {
  thresholds: ["on", "gritty"],
  injured: ["on"],
  "field-healing": ["on"],
  dying: ["negative-hp", "deaths-door", "disabled-range"],
  exhaustion: ["ten-step", "light-heavy"],
  rests: ["wilds", "system"],
  starvation: ["on"],
  conditions: ["on"],
};

export const heldBy = ({ flags }) => (flags.conditions?.held ?? []).map(({ id }) => id);
export const asked = ({ flags }, kind) => (flags.journal?.prompts ?? []).filter((each) => each.kind === kind).length;
const conOf = ({ flags }) => 14 - (flags.starvation?.con ?? 0);
const conBonus = (actor) => Math.max(0, Math.floor((conOf(actor) - 10) / 2));
const nonlethalOf = ({ flags }) => flags.thresholds?.nonlethal ?? 0;

export class VitalityModel {
  /** No rule here tallies hits. */
  open = [];
  mover = null;
  rules = Object.fromEntries(Object.entries(RULES).map(([rule, [value]]) => [rule, value]));
  totals = { falls: 0, turnsDown: 0, burns: 0 };
  /** By actor, how it should stand when a closed step is over. */
  #due;

  get #door() {
    return this.rules.dying === "deaths-door";
  }

  /** Hit points, below 0 where the rule in force lets them go there. */
  #points({ hp, flags }) {
    return hp || (this.#door ? 0 : 0 - (flags.dying?.deficit ?? 0));
  }

  #isDisabled(actor, points) {
    return this.rules.dying === "disabled-range" && points >= -conBonus(actor);
  }

  begin(before) {
    this.before = before;
    const start = (actor) => ({
      points: this.#points(actor),
      nonlethal: nonlethalOf(actor),
      hitDice: actor.hitDice,
      stable: actor.stable,
      injured: Boolean(actor.flags.injured?.injured),
      hurt: actor.flags.dying?.hurt,
      out: actor.flags.dying?.out,
      deathSaves: asked(actor, "death-save"),
      arrivals: 0,
      burns: 0,
    });
    this.#due = Object.fromEntries(Object.entries(before).map(([uuid, actor]) => [uuid, start(actor)]));
  }

  hit(victim, amount) {
    const [due, { npc }] = [this.#due[victim], this.before[victim]];
    const falls = due.points > 0 && amount >= due.points;
    due.points = Math.max(due.points - amount, this.#door ? 0 : -Infinity);
    Object.assign(due, { stable: false, hurt: true });
    if ((amount >= 10 || falls) && (!npc || due.points > 0)) due.injured = true;
    if (!falls) return;
    this.totals.falls++;
    due.out = false;
    if (this.#door && !npc) due.arrivals++;
  }

  beat(victim, amount) {
    this.#due[victim].nonlethal += amount;
  }

  heal(victim, amount) {
    const [due, actor] = [this.#due[victim], this.before[victim]];
    const seeping = this.#door && actor.flags.dying?.injuries.some(({ id }) => id === "bleeding");
    if (seeping || heldBy(actor).includes("owBurned")) return;
    due.points = Math.min(actor.max, due.points + amount);
    due.nonlethal = Math.max(0, due.nonlethal - amount);
    if (due.points > 0) due.deathSaves = 0;
  }

  /** With nobody next, the combat is over. */
  endTurn(next) {
    if (next && this.mover) this.#closeTurn(this.#due[this.mover], this.before[this.mover]);
    if (next) this.#openTurn(this.#due[next], this.before[next]);
    this.mover = next;
  }

  #closeTurn(due, actor) {
    if (due.points > 0 || (this.#door && actor.npc)) return;
    this.totals.turnsDown++;
    const dice = due.hurt ? 2 : 1;
    if (this.#door) due.hitDice -= due.out || due.hitDice < dice ? 0 : dice;
    else if (!due.stable && !this.#isDisabled(actor, due.points) && due.points > -conOf(actor)) due.points--;
  }

  #openTurn(due, actor) {
    if (this.#door && !due.points && !actor.npc && !due.stable) due.deathSaves++;
    if (!heldBy(actor).includes("owBurned")) return;
    due.burns++;
    this.totals.burns++;
  }

  /** A `closed` step does only what it told the model. An `uncounted` one does not note each level or ration. */
  check(after, news, { closed, uncounted }) {
    for (const [uuid, now] of Object.entries(after)) {
      const before = this.before[uuid];
      const notes = news.notes.filter((note) => note.actor === uuid);
      const told = (key) => notes.filter(({ text }) => text.key === key);
      const expect = (what, actual, expected) => same(`${now.name}'s ${what}`, actual, expected);
      if (closed) this.#checkDue(now, this.#due[uuid], told, expect);
      if (!uncounted) {
        const levels = (key) => sum(told(`exhaustion.${key}`), ({ text }) => text.args.count);
        const unnoted = now.exhaustion - before.exhaustion - levels("gained") + levels("lost");
        // Hunger takes back the levels that a rest removed, and does not say how many.
        expect("unnoted levels of exhaustion", Math.sign(unnoted), told("starvation.stillTired").length);
        expect("rations", now.rations, before.rations - told("starvation.eats").filter(({ detail }) => detail).length);
      }
      expectSettled(now);
      expect("effects", now.effects, this.#effectsOf(now));
    }
  }

  #checkDue(now, due, told, expect) {
    expect("burns", told("conditions.burns").length, due.burns);
    expect("nonlethal damage", nonlethalOf(now), due.nonlethal);
    expect("Hit Dice", now.hitDice, due.hitDice);
    if (due.burns) {
      const lost = due.points - this.#points(now);
      return expect(`loss of ${lost} to one d10`, lost <= 10 && (lost > 0 || (this.#door && !now.hp)), true);
    }
    expect("hit points", this.#points(now), due.points);
    expect("arrivals at Death's Door", told("dying.atDoor").length, due.arrivals);
    expect("state of being Injured", Boolean(now.flags.injured?.injured), due.injured);
    if (this.#door) expect("death saves to roll", asked(now, "death-save"), due.deathSaves);
  }

  #statusesOf(actor) {
    const { hp, npc, dead, flags } = actor;
    const timed = (flags.body?.timed ?? []).map(({ status }) => status);
    const statuses = [...heldBy(actor).filter((id) => id !== "owAlreadyDead"), ...timed];
    if (dead) return statuses;
    const nonlethal = nonlethalOf(actor);
    if (nonlethal > hp + conBonus(actor)) statuses.push("unconscious");
    else if (hp > 0 && nonlethal >= hp) statuses.push("owStaggered");
    if (hp > 0 || (this.#door && npc)) return statuses;
    if (this.#door) return [...statuses, flags.dying?.out ? "unconscious" : "owDoor"];
    return [...statuses, this.#isDisabled(actor, this.#points(actor)) ? "owDisabled" : "unconscious"];
  }

  #effectsOf(actor) {
    const { hp, max, dead, flags } = actor;
    const band = dead ? 0 : bandPenalty(hp, max) * (this.rules.thresholds === "gritty" ? 2 : 1);
    const levels = this.rules.exhaustion === "ten-step" ? actor.exhaustion : 0;
    return {
      statuses: [...new Set(this.#statusesOf(actor))].sort((a, b) => a.localeCompare(b)),
      save: 0 - band - levels,
      ac: 0 - band - Math.floor(levels / 2) - (flags.injured?.injured ? 2 : 0),
      scores: [16 - (flags.starvation?.str ?? 0), conOf(actor)],
    };
  }
}
