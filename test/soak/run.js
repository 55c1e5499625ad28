/** Runs in the table's top page: takes random steps under random faults, and holds each against the model. */
import { seededRandom } from "../world/objects.js";
import { Ledger } from "./ledger.js";
import { same } from "./model.js";
import { GMS, PLAYERS } from "./scene.js";

const isOurs = ({ options, entries }) => Boolean(options["open-wounds"] ?? entries[0].flags?.["open-wounds"]?.card);

export class Soak {
  ledger = new Ledger();
  counts = { steps: 0, drops: 0, failures: 0 };

  constructor(table, part, { seed, actions }) {
    Object.assign(this, { table, actions, part, random: seededRandom(seed) });
    this.model = new this.part.Model();
    this.taken = Object.fromEntries(actions.map(({ id }) => [id, 0]));
  }

  roll = (faces) => 1 + Math.floor(this.random() * faces);
  pick = (list) => list[this.roll(list.length) - 1];
  cards = () => this.table.world().messages.filter(({ flags }) => flags["open-wounds"]?.card);
  /** A rule that is off keeps its prompts, unseen. */
  prompts = () =>
    this.cast.flatMap((each) =>
      (this.state[each.actor].flags.journal?.prompts ?? [])
        .filter(({ rule }) => !["system", "off"].includes(this.model.rules[rule]))
        .map((prompt) => ({ ...each, prompt })),
    );
  look = (user) =>
    this.table.start(
      user,
      this.part.observe,
      this.cast.map(({ actor }) => actor),
    );

  async play(steps) {
    this.cast = await this.part.setUp(this.table);
    this.state = await this.look(GMS[0]);
    while (this.counts.steps++ < steps) {
      await this.#mend();
      const name = this.#choose();
      await this.#step(name, this.part.STEPS[name]);
    }
    for (const [index, step] of this.part.FINALE.entries()) {
      await this.#mend();
      await this.#step(`finale ${index + 1}`, step);
    }
    for (const user of [...GMS, ...PLAYERS]) same(`What ${user} sees`, await this.look(user), this.state);
    return { ...this.counts, ...this.model.totals, untaken: Object.keys(this.taken).filter((id) => !this.taken[id]) };
  }

  #step(name, step) {
    return this.#take(step).catch((error) => {
      const context = JSON.stringify({ rules: this.model.rules, notes: this.notes.map(({ text }) => text.key) });
      throw new Error(`Step ${this.counts.steps} (${name}, ${this.fault}): ${error.message}\n${context}`);
    });
  }

  #choose() {
    const open = Object.entries(this.part.STEPS).filter(([, { when }]) => !when || when(this));
    let left = this.random() * open.reduce((total, [, { weight }]) => total + weight, 0);
    return open.find(([, { weight }]) => (left -= weight) <= 0)[0];
  }

  async #mend() {
    const { isStray, restore, HIT_POINTS } = this.part;
    const strays = Object.entries(this.state).filter(([, state]) => isStray(state));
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

    this.notes = [];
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
    this.notes = news.notes;
    this.state = await this.look(this.pick(PLAYERS));
    model.check(this.state, news, step);
    if (typeof check === "function") check(this.state, news);
    for (const { id, card, notes, undone } of news.records.values()) {
      const parts = this.cards().find(({ _id }) => _id === card)?.flags["open-wounds"].card.parts ?? [];
      // A part with no lines is not drawn, so no write is spent on marking it as undone.
      const shown = parts
        .filter((part) => part.id === id && part.notes.length)
        .map((part) => [part.notes.length, part.undone]);
      same(`The card of ${JSON.stringify(notes[0]?.text.key)}`, shown, notes.length ? [[notes.length, undone]] : []);
    }
    same("Errors", table.errors(), []);
  }
}
