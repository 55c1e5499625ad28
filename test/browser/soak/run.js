/** Runs in the table's top page: takes random steps under random faults, and holds each against the model. */
import { seededRandom } from "../world/objects.js";
import { Ledger } from "./ledger.js";
import { Model, same } from "./model.js";
import { GMS, HIT_POINTS, PLAYERS, observe, setUp } from "./scene.js";
import { INFECTION, STEPS } from "./steps.js";

const isOurs = ({ options, entries }) => Boolean(options["open-wounds"] ?? entries[0].flags?.["open-wounds"]?.card);

export class Soak {
  model = new Model();
  ledger = new Ledger();
  counts = { steps: 0, drops: 0, failures: 0 };

  constructor(table, seed, actions) {
    Object.assign(this, { table, actions, random: seededRandom(seed) });
    this.taken = Object.fromEntries(actions.map(({ id }) => [id, 0]));
  }

  roll = (faces) => 1 + Math.floor(this.random() * faces);
  pick = (list) => list[this.roll(list.length) - 1];
  cards = () => this.table.world().messages.filter(({ flags }) => flags["open-wounds"]?.card);
  prompts = () =>
    this.cast.flatMap((each) =>
      (this.state[each.actor].flags.journal?.prompts ?? []).map((prompt) => ({ ...each, prompt })),
    );
  look = (user) =>
    this.table.start(
      user,
      observe,
      this.cast.map(({ actor }) => actor),
    );

  async play(steps) {
    this.cast = await setUp(this.table);
    this.state = await this.look(GMS[0]);
    while (this.counts.steps++ < steps) {
      await this.#mend();
      const name = this.#choose();
      await this.#take(STEPS[name]).catch((error) => {
        throw new Error(`Step ${this.counts.steps} (${name}, ${this.fault}): ${error.message}`);
      });
    }
    await this.#mend();
    await this.#take(INFECTION);
    for (const user of [...GMS, ...PLAYERS]) same(`What ${user} sees`, await this.look(user), this.state);
    return { ...this.counts, ...this.model.totals, untaken: Object.keys(this.taken).filter((id) => !this.taken[id]) };
  }

  #choose() {
    const open = Object.entries(STEPS).filter(([, { when }]) => !when || when(this));
    let left = this.random() * open.reduce((total, [, { weight }]) => total + weight, 0);
    return open.find(([, { weight }]) => (left -= weight) <= 0)[0];
  }

  /** Everyone starts a step alive and well within their hit points. */
  async #mend() {
    const strays = Object.entries(this.state).filter(
      ([, { hp, dead }]) => dead || Math.abs(hp - HIT_POINTS) > 80 + 150 * (hp < HIT_POINTS),
    );
    const restore = async ([uuid, value]) => {
      const actor = fromUuidSync(uuid);
      await actor.toggleStatusEffect("dead", { active: false });
      await actor.update(
        { "system.attributes": { hp: { value }, death: { success: 0, failure: 0 } } },
        { isAdvancement: true },
      );
    };
    for (const [uuid] of strays) await this.table.run(GMS[0], restore, [uuid, HIT_POINTS]);
    if (!strays.length) return;
    this.ledger.read(this.table.writes({ clear: true }));
    this.state = await this.look(GMS[0]);
  }

  async #take(step) {
    const { table, model } = this;
    const die = this.roll(100);
    this.fault = die <= 4 ? "drop" : die <= 10 ? "failure" : "no fault";
    this.gm = this.fault === "drop" ? GMS[1] : this.pick(GMS);
    if (this.fault === "drop") table.dropAfter(GMS[0], this.roll(3));
    if (this.fault === "failure") table.failWrites(this.roll(2), isOurs);

    model.begin(this.state);
    const check = await step.run(this);
    await table.settle();
    if (this.fault === "drop" && !table.connected().includes(GMS[0])) this.counts.drops++;
    this.counts.failures += table
      .notifications({ clear: true })
      .filter(({ message }) => /simulated/.test(message)).length;
    table.clearFaults();
    await table.join(...GMS);

    const news = this.ledger.read(table.writes({ clear: true }));
    this.state = await this.look(this.pick(PLAYERS));
    model.check(this.state, news, step);
    if (typeof check === "function") check(this.state, news);
    for (const { id, card, notes, undone } of news.records.values()) {
      const parts = this.cards().find(({ _id }) => _id === card)?.flags["open-wounds"].card.parts ?? [];
      const shown = parts.filter((part) => part.id === id).map((part) => [part.notes.length, part.undone]);
      same(`The card of ${JSON.stringify(notes[0]?.text.key)}`, shown, [[notes.length, undone]]);
    }
    same("Errors", table.errors(), []);
  }
}
