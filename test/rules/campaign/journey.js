/** Plays a group's journey on a `Game`, as a GM's client would. */

import { campDeparture } from "../../../src/rules/campaign/travel/camp.ts";
import { journeySlice, logged, obey, outcomeOf } from "../../../src/rules/campaign/travel/journey.ts";
import { departure } from "../../../src/rules/campaign/travel/leg.ts";
import { ARRIVE, SET_OUT } from "../../../src/rules/campaign/travel/messages.ts";
import { planOf, travellersOf } from "../../../src/rules/campaign/travel/plan.ts";
import { travel } from "../../../src/rules/campaign/travel/travel.ts";
import { sayAll } from "../support.js";

export const GM = { id: "gm", isGM: true };

export class Trip {
  journey = journeySlice.initial();
  stores = { name: "The Party", stacks: [] };

  constructor(game, choices = {}, members = ["fighter", "healer"]) {
    Object.assign(this, { game, members }).choose(choices);
  }

  get party() {
    const [{ choices }, { options }] = [this.journey, this.game.config];
    const views = this.members.map((uuid) => this.game.subject.other(uuid).view(travel));
    return { plan: planOf(choices, options), travellers: travellersOf(choices, views), options };
  }

  get entry() {
    return this.journey.log.at(-1);
  }

  /** The latest stage's news in English. */
  get news() {
    return this.entry.lines.map((line) => sayAll(line).join("|"));
  }

  order(order, user = GM) {
    this.journey = obey(this.journey, order, user, { options: this.game.config.options, party: () => this.party });
    return this;
  }

  choose(choices, user) {
    for (const [name, value] of Object.entries(choices)) this.order({ do: "choose", name, value }, user);
    return this;
  }

  begin(kind = "leg") {
    const id = `stage${++this.game.serial}`;
    const { party } = this.order({ do: kind, id, begun: this.journey.begun });
    const departures = party.travellers.map((each) => (kind === "camp" ? campDeparture : departure)(id, party, each));
    departures.forEach((args, i) => this.game.tell(SET_OUT, args, this.members[i]));
    return this;
  }

  /** Rolls whatever is still open, and arrives. */
  finish(d6 = 1) {
    const { game } = this;
    for (const uuid of this.members) {
      for (let prompt; (prompt = game.journals[uuid].prompts.find(({ rule }) => rule === "travel"));)
        game.play({ type: "answer", prompt: prompt.id }, uuid);
    }
    const { entry, arrivals } = outcomeOf(this.journey, this.party, this.stores, d6);
    for (const { id, ...arrival } of arrivals) game.tell(ARRIVE, arrival, id);
    for (const { item, to } of entry.stores) this.stores.stacks.find((stack) => stack.item === item).quantity = to;
    this.journey = logged(this.journey, entry);
    game.wait(entry.until - game.now);
    return this;
  }

  leg(...totals) {
    this.game.roll(...totals);
    return this.begin().finish();
  }

  camp(d6, ...totals) {
    this.game.roll(...totals);
    return this.begin("camp").finish(d6);
  }
}
