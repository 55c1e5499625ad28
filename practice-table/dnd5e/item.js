/** dnd5e's item, with its enchantments, activities and uses. */
import { Collection } from "../core/collection.js";
import { Document } from "../core/document.js";
import { isV14 } from "../core/seat.js";
import { applyEffects } from "./active-effect.js";
import { Activity } from "./activity.js";
import { identifierOf, itemDefaults } from "./schema.js";
import { ItemSheet5e } from "./sheets.js";
import { prepareSpell } from "./spells.js";

export class Item extends Document {
  static documentName = "Item";
  static embedded = ["ActiveEffect"];
  static defaults = itemDefaults;

  prepareData() {
    const { system } = this;
    system.properties = new Set(system.properties);
    const applied = ({ transfer, origin }) => (isV14 ? transfer : origin && origin !== this.uuid);
    applyEffects(
      this,
      this.effects.filter((effect) => effect.type === "enchantment" && effect.active && applied(effect)),
    );
    if (this.type === "spell") prepareSpell(this);
    system.activities = new Collection(
      Object.entries(system.activities).map(([id, data]) => [id, new Activity(data, this)]),
    );
    if (system.uses.max) system.uses.max = Number(system.uses.max);
    system.uses.value = Math.max(0, system.uses.max - system.uses.spent);
    // Items are prepared before their actor, whose level is not known yet.
    if (this.type === "spell") Object.defineProperty(system, "scalingIncrease", { get: () => this.cantripSteps });
    if (system.hd) Object.assign(system.hd, { max: system.levels, value: system.levels - system.hd.spent });
    if (!system.armor) return;
    system.armor.base = system.armor.value;
    if (system.properties.has("mgc")) system.armor.value += Number(system.armor.magicalBonus ?? 0);
  }

  get cantripSteps() {
    const { details, attributes } = this.actor?.system ?? {};
    return this.system.level ? null : Math.floor(((details?.level || attributes?.spell.level || 0) + 1) / 6);
  }
  get actor() {
    return this.parent;
  }
  get identifier() {
    return identifierOf(this);
  }
  get isOriginalClass() {
    return this.id === this.actor?.system.details.originalClass;
  }
  get transferredEffects() {
    return this.system.equipped === false
      ? []
      : this.effects.filter((effect) => effect.transfer && effect.type !== "enchantment");
  }
  get sheet() {
    return (this._sheet ??= new ItemSheet5e({ document: this }));
  }
}
