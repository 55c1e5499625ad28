/** What the rules ask for, worked out from the steps taken. It shares no code with the module. */

export const THRESHOLD = 17;

export const sum = (list, value) => list.reduce((total, each) => total + value(each), 0);
const flowsOf = ({ flags }) => (flags.bleeding?.flows ?? []).filter((flow) => !flow.fromWound || woundsOf({ flags }));

export const woundsOf = ({ flags }) => flags.wounds?.open.length ?? 0;

/** Clients may hold the same keys in different orders. */
const inKeyOrder = (_, value) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;

export function same(what, actual, expected) {
  const [got, wanted] = [JSON.stringify(actual, inKeyOrder), JSON.stringify(expected, inKeyOrder)];
  if (got !== wanted) throw new Error(`${what}: ${got}, where ${wanted} was expected`);
}

export const bandPenalty = (hp, max) => [1, 2, 3].filter((quarters) => hp <= Math.floor((max * quarters) / 4)).length;

export function expectSettled({ name, flags }) {
  const unhandled = Object.values(flags.inbox ?? {}).filter(({ quiet }) => !quiet);
  same(`${name}'s unhandled entries`, unhandled, []);
  // Steps may stay in the outbox only if the record that is their receipt is on a card.
  const { steps = [], receipt } = flags.outbox ?? {};
  const holdsReceipt = (message) => message.flags["open-wounds"]?.card?.parts.some(({ id }) => id === receipt);
  same(`${name}'s unfinished steps`, receipt && window.table.world().messages.some(holdsReceipt) ? [] : steps, []);
}

export class Model {
  /** The hits of the turn in progress. */
  open = [];
  /** The actor whose turn it is, or null out of combat. */
  mover = null;
  rules = { bleeding: "wounds", durability: "levels" };
  totals = { verdicts: 0, criticals: 0, ticks: 0 };
  #due;

  begin(before) {
    this.before = before;
    this.#due = { verdicts: [], criticals: [], ticks: [], damage: [] };
  }

  hit(victim, amount, { source, critical } = {}) {
    this.#due.damage.push({ victim, amount });
    if (critical) this.#due.criticals.push(victim);
    if (this.mover) this.open.push({ victim, amount, counts: source ? source === this.mover : victim !== this.mover });
    else if (amount >= THRESHOLD) this.#due.verdicts.push(victim);
  }

  heal(victim, amount) {
    const blocked = this.rules.bleeding === "levels" && flowsOf(this.before[victim]).length;
    if (!blocked) this.#due.damage.push({ victim, amount: -amount });
  }

  /** With nobody next, the combat is over. */
  endTurn(next) {
    for (const victim of Object.keys(this.before)) {
      const total = sum(this.open, (hit) => (hit.victim === victim && hit.counts ? hit.amount : 0));
      if (total >= THRESHOLD) this.#due.verdicts.push(victim);
    }
    const [bleeder, flows] = this.rules.bleeding === "levels" ? [next, 2] : [this.mover, 1];
    if (next && bleeder && flowsOf(this.before[bleeder]).length >= flows) this.#due.ticks.push(bleeder);
    [this.open, this.mover] = [[], next];
  }

  /**
   * A `closed` step changes hit points only by the damage that it reported, and by bleeding. An `uncounted` one does
   * not note each wound or injury that it ends.
   */
  check(after, news, { closed, uncounted }) {
    for (const hit of this.open) hit.id ??= news.hits.shift();
    for (const [actor, now] of Object.entries(after)) {
      const before = this.before[actor];
      const notes = news.notes.filter((note) => note.actor === actor);
      const told = (...keys) => notes.filter(({ text }) => keys.includes(text.key));
      const due = (kind) => this.#due[kind].filter((each) => each === actor).length;
      const expect = (what, actual, expected) => same(`${now.name}'s ${what}`, actual, expected);

      expect("judged totals", told("wounds.reached", "wounds.twice").length, due("verdicts"));
      const risks = told("injuries.risk").filter(({ detail }) => JSON.stringify(detail).includes("cause.critical"));
      expect("risks from criticals", risks.length, due("criticals"));
      if (closed) {
        const bled = told("bleeding.lost");
        // Bleeding that the end of a turn itself starts may cost that same turn.
        const early = told("rule.bleeding.name").length && !due("ticks") && bled.length === 1;
        if (!early) expect("bleeds", bled.length, due("ticks"));
        const damage = sum(this.#due.damage, ({ victim, amount }) => (victim === actor ? amount : 0));
        expect("hit points", now.hp, before.hp - damage - sum(bled, ({ text }) => text.args.count));
      }
      if (!uncounted) {
        const opened = sum(told("wounds.opened", "wounds.openedMany"), ({ text }) => text.args.added ?? 1);
        const closedWounds = sum(told("wounds.closed"), ({ text }) => text.args.count);
        expect("wounds", woundsOf(now), woundsOf(before) + opened - closedWounds);
        const gained = told("injuries.gained", "injuries.gainedPlain").length;
        const ended = told("injuries.healed", "injuries.scarred", "injuries.removed", "injuries.restored").length;
        const count = ({ flags }) => flags.injuries?.injuries.length ?? 0;
        if (!told("injuries.removed").length) expect("injuries", count(now), count(before) + gained - ended);
      }
      expectSettled(now);
      expect("effects", now.effects, this.#effectsOf(now));
    }
    for (const kind of Object.keys(this.totals)) this.totals[kind] += this.#due[kind].length;
  }

  #effectsOf(actor) {
    const injuries = (actor.flags.injuries?.injuries ?? []).filter(({ suspended }) => !suspended);
    const grade = (name) => Math.max(0, ...injuries.map(({ grades }) => grades[name] ?? 0));
    const timed = (actor.flags.injuries?.timed ?? []).filter(({ injury }) => injuries.some(({ id }) => id === injury));
    const conditions = [...injuries.flatMap((injury) => injury.conditions), ...timed.map(({ status }) => status)];
    const loss = sum(injuries, ({ weaken }) => weaken) + sum(actor.flags.wounds?.open ?? [], ({ cost }) => cost);
    const isWorn = ({ shield, wear }) =>
      this.rules.durability === "notches" ? wear.notches.length : !shield && wear.marks.length > 1;
    return {
      owWounded: actor.flags.wounds?.open.length > 0,
      owInjured: actor.flags.injuries?.injuries.length > 0,
      bleeding: flowsOf(actor).length > 0,
      blinded: grade("sight") === 3 || conditions.includes("blinded"),
      deafened: grade("hearing") === 3 || conditions.includes("deafened"),
      poisoned: injuries.some(({ infectedAt }) => infectedAt !== null) || conditions.includes("poisoned"),
      // A creature that is held fast has no speed to lose.
      slowed: conditions.some((id) => ["restrained", "paralyzed"].includes(id)) ? 0 : grade("movement"),
      loss: Math.min(loss, Math.floor(actor.max / 2)),
      armor: actor.armor.filter(isWorn).length,
      band: actor.dead ? 0 : bandPenalty(actor.hp, actor.max - actor.effects.loss),
    };
  }
}
