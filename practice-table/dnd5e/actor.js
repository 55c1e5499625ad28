/** dnd5e's actor, with its statuses and the writes that follow a change of hit points or exhaustion. */
import { Document } from "../core/document.js";
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/seat.js";
import { actorRolls } from "./actor-rolls.js";
import { concentration } from "./concentration.js";
import { exhaustionReduction, hasConditionEffect } from "./conditions.js";
import { DND5E, staticID } from "./config.js";
import { damage } from "./damage.js";
import { dying } from "./dying.js";
import { initiative } from "./initiative.js";
import { prepareActor } from "./prepare.js";
import { rests } from "./rests.js";
import { actorDefaults, identifierOf } from "./schema.js";
import { CharacterActorSheet, GroupActorSheet, NPCActorSheet } from "./sheets.js";
import { transforms } from "./transform.js";

/**
 * dnd5e does not await its follow-up writes, so they can race or fail. That is not the module's fault, and is not
 * logged.
 */
const ignore = () => {};

export class Actor extends Document {
  static documentName = "Actor";
  static embedded = ["Item", "ActiveEffect"];
  static defaults = actorDefaults;

  /** dnd5e 6 migrates a flat armor class to `override`. */
  static complete(data) {
    const source = super.complete(data);
    const { ac } = source.system.attributes;
    if (isV14 && ac?.calc === "flat") ac.override = ac.flat;
    return source;
  }

  prepareData() {
    prepareActor(this);
  }

  _refresh(write) {
    super._refresh(write);
    if (this.isToken) return;
    for (const token of this.getDependentTokens()) if (!token.actorLink) token._load();
  }

  get isToken() {
    return Boolean(this.parent);
  }
  get token() {
    return this.parent;
  }
  get identifier() {
    return identifierOf(this);
  }
  get isPolymorphed() {
    return this.getFlag("dnd5e", "isPolymorphed") ?? false;
  }
  get classes() {
    return Object.fromEntries(
      this.items.filter((item) => item.type === "class").map((item) => [item.identifier, item]),
    );
  }
  get sheet() {
    const Sheet = { character: CharacterActorSheet, group: GroupActorSheet }[this.type] ?? NPCActorSheet;
    return (this._sheet ??= new Sheet({ document: this }));
  }

  /** dnd5e 6 counts exhaustion into the totals on the sheet. */
  get conditionRollReduction() {
    return isV14 ? -exhaustionReduction(this, "rolls") : undefined;
  }

  hasConditionEffect(key) {
    return hasConditionEffect(this, key);
  }

  getRollData() {
    return { ...this.system, prof: this.system.attributes.prof, name: this.name, flags: this.flags };
  }

  getDependentTokens({ linked = false } = {}) {
    if (this.isToken) return [this.token];
    const { id } = this;
    return game.scenes.contents.flatMap((scene) =>
      scene.tokens.filter((token) => token.actorId === id && (!linked || token.actorLink)),
    );
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.parent.active);
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  async toggleStatusEffect(statusId, { active, levels = 1 } = {}) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    if (statusId === "exhaustion" && isV14) return this.#moveExhaustion(levels);
    const existing = this.effects.get(status._id);
    if (existing) return active ? true : existing.delete().then(() => false);
    if (active === false) return undefined;
    if (statusId === "exhaustion") return this.#setExhaustion(1);
    return ActiveEffect.create((await ActiveEffect.fromStatusEffect(statusId)).toObject(), {
      parent: this,
      keepId: true,
    });
  }

  /**
   * dnd5e 6 changes the exhaustion effect by a difference in levels. When it creates the effect on an actor whose
   * stored level is 0, it stores 1, whatever the effect's own level is.
   */
  async #moveExhaustion(levels) {
    const before = this.effects.get(staticID("exhaustion"))?.level ?? 0;
    if (!levels || (!before && levels < 0)) return undefined;
    const effect = await this.#setExhaustion(before + levels);
    const stored = before + levels < 1 ? 0 : !before && !this._source.system.attributes.exhaustion ? 1 : undefined;
    if (stored !== undefined) this.update({ "system.attributes.exhaustion": stored }).catch(ignore);
    return effect;
  }

  async #setExhaustion(wanted) {
    const { levels, name, img } = DND5E.conditionTypes.exhaustion;
    const [_id, level] = [staticID("exhaustion"), isV14 ? Math.min(wanted, levels) : wanted];
    const effect = this.effects.get(_id);
    if (level < 1) return effect?.delete();
    const data = { [isV14 ? "system.level" : "flags.dnd5e.exhaustionLevel"]: level };
    if (effect) return effect.update(data);
    return ActiveEffect.create({ _id, name, img, statuses: ["exhaustion"], ...data }, { parent: this, keepId: true });
  }

  updateBloodied() {
    const { value, effectiveMax } = this.system.attributes.hp;
    const _id = staticID("bloodied");
    if (!effectiveMax) return undefined;
    if (value > effectiveMax / 2) return this.effects.get(_id)?.delete();
    if (this.effects.has(_id)) return undefined;
    return ActiveEffect.create({ _id, name: "Bloodied", statuses: ["bloodied"] }, { parent: this, keepId: true });
  }

  _preUpdate(changed, options) {
    const { hp } = this.system.attributes;
    if (!hp) return;
    const attributes = changed.system?.attributes;
    if (hp.value <= 0 && attributes?.hp?.value > 0) attributes.death = { ...attributes.death, success: 0, failure: 0 };
    options.dnd5e = { ...options.dnd5e, hp: { ...hp } };
    if (attributes?.exhaustion !== undefined) options.dnd5e.originalExhaustion = this.system.attributes.exhaustion;
  }

  _clean(changed) {
    const hp = changed.system?.attributes?.hp;
    if (hp?.value === undefined) return;
    if (Number.isNaN(Number(hp.value))) throw new Error("Actor validation errors: hp.value must be a number");
    hp.value = Math.max(0, Math.round(hp.value));
  }

  _onWrite(action, changed, options, userId) {
    super._onWrite(action);
    const { hp, death, exhaustion } = changed?.system?.attributes ?? {};
    if (exhaustion !== undefined && userId === game.userId) {
      const difference = exhaustion - options.dnd5e?.originalExhaustion;
      (isV14 ? this.#moveExhaustion(difference) : this.#setExhaustion(exhaustion)).catch(ignore);
    }
    if (hp) void this.#onHitPoints(changed, options, userId);
    else if (death?.failure === 3 && userId === game.userId) this.updateDowned().catch(ignore);
  }

  /** Floats a change of hit points over the tokens that this user can see, in one color for each kind of change. */
  #floatChange(total, hp) {
    const fill = hp < 0 ? 0xff7070 : hp > 0 ? 0x70e070 : 0x70c0ff;
    for (const { object, isSecret } of this.getActiveTokens(true, true))
      if (object.visible && !isSecret)
        void canvas.interface.createScrollingText(object.center, total > 0 ? `+${total}` : `−${-total}`, { fill });
  }

  async #onHitPoints(changed, { dnd5e, isRest, isAdvancement }, userId) {
    await (userId === game.userId ? this.updateBloodied()?.catch(ignore) : undefined);
    if (isV14 && userId === game.userId) await this.updateDowned().catch(ignore);
    if (!dnd5e?.hp || isRest || isAdvancement) return;
    const now = this.system.attributes.hp;
    const [hp, temp] = [now.value - dnd5e.hp.value, now.temp - dnd5e.hp.temp];
    const total = hp + temp;
    if (total) this.#floatChange(total, hp);
    if (total < 0 && userId === game.userId && dnd5e.concentrationCheck !== false && (temp < 0 || now.damage))
      this.challengeConcentration({ dc: Math.max(10, Math.floor(-total / 2)) }).catch(ignore);
    if (total) Hooks.callAll(`dnd5e.${total > 0 ? "heal" : "damage"}Actor`, this, { hp, temp, total }, changed, userId);
  }
}

Object.assign(Actor.prototype, damage, actorRolls, concentration, dying, initiative, rests, transforms);
