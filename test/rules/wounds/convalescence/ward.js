/** A game in which days pass for every creature at once, with the nursing arranged as the host arranges it. */

import { journalSlice } from "../../../../src/rules/engine/journal.ts";
import { byId } from "../../../../src/rules/engine/lists.ts";
import { Subject } from "../../../../src/rules/engine/subject.ts";
import { arrangeNursing } from "../../../../src/rules/wounds/convalescence/care/nursing.ts";
import { convalescence } from "../../../../src/rules/wounds/convalescence/convalescence.ts";
import { creature, DAY, Game, ownTable, say } from "../../support.js";

/** Each creature's event for these days, by its UUID. */
export function daysFor({ creatures, world }, days) {
  const views = Object.values(creatures).map((each) => new Subject(each, world).view(convalescence));
  const nursing = world.config.active.includes(convalescence) ? arrangeNursing(views, days) : [];
  return Object.fromEntries(
    Object.keys(creatures).map((uuid) => [uuid, { type: "passDays", days, arranged: byId(nursing, uuid) }]),
  );
}

export function passDaysTogether(game, days) {
  const card = `days.${++game.serial}`;
  for (const [uuid, event] of Object.entries(daysFor(game, days))) game.play(event, uuid, { card });
  return game.wait(days * DAY);
}

export class Ward extends Game {
  constructor(settings, me, healer) {
    super({ injuries: "on", convalescence: "on", medicine: "on", ...settings }, me, healer);
  }

  /** The days of Recovery that the first injury has left. */
  get daysLeft() {
    return (this.injury.healsAt - this.now) / DAY;
  }
  get stage() {
    return this.injury.infection?.stage;
  }
  get kitUses() {
    return this.healer.gear.map(({ uses }) => uses);
  }

  /** The lines of a creature's latest card. */
  lines(uuid = "fighter") {
    const { notes } = this.journals[uuid].records.findLast((record) => record.notes.length);
    return notes.map(({ text }) => say(text));
  }

  regime(regime, uuid = "fighter", carer = "healer") {
    return this.play({ type: "action", action: "setRegime", inputs: { regime, carer } }, uuid);
  }

  /** Adds a character, or takes one that is there, and gives it an injury with these keywords. */
  admit(uuid, keywords) {
    this.creatures[uuid] ??= creature({ uuid });
    this.journals[uuid] ??= journalSlice.initial();
    this.tables.generic = ownTable(keywords);
    return this.play({ type: "action", action: "rollInjury", inputs: { result: 1 } }, uuid);
  }

  /** Makes every roll that is not scripted come to this total. */
  always(total) {
    this.unscripted = () => total;
    return this;
  }

  days(days) {
    return passDaysTogether(this, days);
  }

  /** A day and a long rest for each of these saves. */
  nights(...totals) {
    for (const total of totals) this.wait(DAY).sleep().answer(total);
    return this;
  }
}
