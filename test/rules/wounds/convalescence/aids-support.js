/** A creature with a speed of 30 feet under the rules of the body, and the aids that the tests give it. */

import { Subject } from "../../../../src/rules/engine/subject.ts";
import { prospectsFor, speedsOf } from "../../../../src/rules/wounds/convalescence/aids/outlook.ts";
import { convalescence } from "../../../../src/rules/wounds/convalescence/convalescence.ts";
import { Game, gear, say } from "../../support.js";

export const aid = (id, rest) => gear(id, id === "hook" ? "weapon" : "other", { aid: id, ...rest });

export class Patient extends Game {
  constructor(settings, me, healer) {
    super({ injuries: "on", anatomy: "on", maiming: "on", convalescence: "on", ...settings }, me, healer);
  }

  get speed() {
    return speedsOf(this.subject).walk;
  }

  get helperSpeed() {
    return speedsOf(new Subject(this.healer, this.world)).walk;
  }

  /** The rows of the Aids panel, in English. */
  get aids() {
    const panel = convalescence.display
      .panels(this.subject.view(convalescence))
      .find(({ title }) => say(title) === "Aids");
    return (panel?.rows ?? []).map(({ name, value = "" }) => `${say(name)}: ${say(value)}`);
  }

  /** What the row of this injury or loss offers, in English. */
  offers(id = this.injury.id) {
    const entries = prospectsFor(this.subject, id).map(({ aid: kind, changes }) => [kind, changes.map(say).join("; ")]);
    return Object.fromEntries(entries);
  }

  get losses() {
    return this.subject.fact("losses");
  }

  wear(...items) {
    this.me.gear.push(...items.map((each) => (typeof each === "string" ? aid(each) : each)));
    return this.play();
  }

  /** Changes one item, as its owner would on the sheet. */
  change(id, changes) {
    Object.assign(
      this.me.gear.find((each) => each.id === id),
      changes,
    );
    return this.play();
  }

  lose(part, adapted = false) {
    return this.act("losePart", { part, adapted });
  }
}
