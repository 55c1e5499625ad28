/** What the rules of the body ask for, worked out from what is stored and said. It shares no code with the module. */
import { expectSettled, same, sum } from "./model.js";

/** In copper pieces. */
export const PRICES = { crutch: 50, splint: 20, "peg-leg": 200, "jointed-leg": 7500, hook: 200, spectacles: 2500 };
const HOSPICE = 200;

/** The Movement grade of a lost part, at first and once adapted. */
const LOST = { "left-foot": [2, 1], "left-leg": [3, 2] };
const WITHIN = { "left-foot": "left-leg", "left-hand": "left-arm" };

export const injuriesOf = ({ flags }) => flags.injuries?.injuries ?? [];
export const lossesOf = ({ flags }) => flags.maiming?.losses ?? [];

/** Each harm that slows a creature, with its grade after adapting and aids. Play harms only one of its legs. */
function hindrances(actor) {
  const { flags, aids, fourLegs } = actor;
  const [injuries, losses] = [injuriesOf(actor), lossesOf(actor)];
  const crutch = Number(aids.includes("crutch"));
  const onFourLegs = (grade) => (fourLegs ? Math.max(1, grade - 1) : grade);
  const hurt = injuries
    .filter(({ grades }) => grades.movement)
    .map(({ id, place, grades, permanent }) => {
      const times = permanent ? (flags.convalescence?.adapting?.find((each) => each.id === id)?.passed ?? 0) : 0;
      const grade = Math.max(1, grades.movement - times);
      return { place, grade: place === "leg" ? onFourLegs(grade) - crutch : grade };
    });
  const lost = losses
    .filter(({ part }) => LOST[part] && !losses.some((other) => other.part === WITHIN[part]))
    .map(({ part, adapted, stump }) => {
      const isHealing = injuries.some(({ id, permanent }) => id === stump && !permanent);
      const fitted = isHealing ? 0 : aids.includes("jointed-leg") ? 2 : Number(aids.includes("peg-leg"));
      return { place: "leg", grade: onFourLegs(LOST[part][Number(adapted)]) - Math.max(fitted, crutch) };
    });
  return [...hurt, ...lost];
}

function slowed(speed, grade, halvings) {
  const halved = speed / 2 ** (halvings + Number(grade >= 2));
  return Math.min(speed, grade >= 3 ? 5 : Math.max(5, halved - (grade >= 1 ? 5 : 0)));
}

function speedsOf(actor) {
  const role = actor.flags.convalescence?.shoulder?.[0]?.role;
  const harms = hindrances(actor);
  const worst = (except) => Math.max(0, ...harms.filter(({ place }) => place !== except).map(({ grade }) => grade));
  const [walk, fly] = actor.ownSpeeds.map((speed) => Math.max(0, speed - 5 * actor.exhaustion));
  // dnd5e leaves the prone only their walking speed.
  const isGrounded =
    actor.prone ||
    lossesOf(actor).some(({ part }) => part.endsWith("wing")) ||
    harms.some(({ place, grade }) => place === "wing" && grade === 3);
  return [
    slowed(walk, worst("wing") - Number(role === "leans"), Number(role === "lends")),
    isGrounded ? 0 : slowed(fly, worst("leg"), 0),
  ];
}

/** The copper and the kit uses that one line of a card says were spent, and the Legendary Resistances. */
function costOf({ text, detail }) {
  const all = JSON.stringify([text, detail]);
  const bought = text.key === "aids.gets" && detail.key !== "aids.free";
  const nursing = /"regime\.kitUses","args":\{"count":(\d+)/.exec(all)?.[1] ?? 0;
  return {
    copper: bought ? PRICES[text.args.aid.key.split(".").at(-1)] : HOSPICE * hospiceDays(text),
    kitUses: Number(nursing) + all.split('"kits.spent"').length - 1,
    resistances: Number(text.key === "anatomy.resistance.spent"),
  };
}

const hospiceDays = ({ key, args }) => (key === "regime.hospiceDays" ? args.count : 0);

/** The times at which an injury that waits for surgery becomes permanent or kills. */
const deadlinesOf = (actor) =>
  injuriesOf(actor)
    .filter(({ surgery, operated, permanent, overdue }) => surgery && !operated && !permanent && !overdue)
    .map(({ id, healsAt, diesAt }) => ({ id, healsAt, diesAt }));

export class Model {
  rules = {};
  totals = { losses: 0, slowed: 0, spendings: 0, deadlines: 0 };
  /** What each line of each card has cost, and the ids of the records that have been undone. */
  #costs = [];
  #undone = new Set();
  #start;

  begin(before) {
    this.before = before;
    this.#start ??= before;
  }

  /** An `undoing` step may bring back anything, and the GM may move a deadline in a `ruling` one. */
  check(after, { notes, records }, { undoing, ruling }) {
    for (const { id, undone } of records.values()) if (undone) this.#undone.add(id);
    const costs = notes.map((note) => ({ ...note, ...costOf(note) }));
    this.#costs.push(...costs);
    this.totals.spendings += costs.filter(({ copper, kitUses }) => copper || kitUses).length;
    const standing = this.#costs.filter(({ record }) => !this.#undone.has(record));
    const uses = (state) => sum(Object.values(state), ({ kitUses }) => kitUses);
    same(
      "The kit uses that are gone",
      uses(this.#start) - uses(after),
      sum(standing, ({ kitUses }) => kitUses),
    );

    for (const [uuid, now] of Object.entries(after)) {
      const expect = (what, actual, expected) => same(`${now.name}'s ${what}`, actual, expected);
      const spent = (name) => sum(standing, (cost) => (cost.actor === uuid ? cost[name] : 0));
      expectSettled(now);
      expect("copper", now.copper, this.#start[uuid].copper - spent("copper"));
      expect("Legendary Resistances", now.resistances, this.#start[uuid].resistances - spent("resistances"));
      if (!now.dead) expect(`speeds with ${JSON.stringify([hindrances(now), now.aids])}`, now.speeds, speedsOf(now));
      this.totals.slowed += Number(now.speeds[0] < now.ownSpeeds[0]);

      const parts = lossesOf(now).map(({ part }) => part);
      const twice = parts.filter((part, i) => parts.slice(0, i).some((each) => [part, WITHIN[part]].includes(each)));
      expect("parts that were lost twice", twice, []);
      if (undoing) continue;
      const told = (...keys) => notes.filter(({ actor, text }) => actor === uuid && keys.includes(text.key)).length;
      this.#checkLosses(this.before[uuid], now, told, expect);
      if (!ruling) this.#checkDeadlines(this.before[uuid], now, expect);
    }
  }

  #checkLosses(before, now, told, expect) {
    const only = (one, other) => lossesOf(one).filter(({ id }) => !lossesOf(other).some((each) => each.id === id));
    const gained = only(now, before).length;
    expect("new losses", gained, told("maiming.loses", "maiming.isWithout"));
    expect("parts came back", only(before, now).length > 0, told("maiming.restored") > 0);
    this.totals.losses += gained;
  }

  #checkDeadlines(before, now, expect) {
    for (const earlier of deadlinesOf(before)) {
      const later = deadlinesOf(now).find(({ id }) => id === earlier.id);
      if (later) expect("deadlines", later, earlier);
      this.totals.deadlines += Number(!!later);
    }
  }
}
