/** Active effects, and how their changes are applied to an actor or an item. */
import { Document } from "../core/document.js";
import { Hooks } from "../core/hooks.js";
import { isV14 } from "../core/seat.js";
import { getProperty, setProperty } from "../world/objects.js";
import { statusesOfExhaustion } from "./conditions.js";
import { staticID } from "./config.js";
import { skillDefaults } from "./schema.js";

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** In Foundry 14 the effect of a toggled status always shows its icon, and any other only while it has a duration. */
function showIconOf({ _id, statuses = [] }) {
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return [...statuses].some((id) => staticID(id) === _id) ? ALWAYS : CONDITIONAL;
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";
  static defaults = (data) => ({
    name: "",
    img: null,
    type: "base",
    description: "",
    origin: null,
    disabled: false,
    transfer: false,
    statuses: [],
    duration: {},
    ...(isV14 ? { system: { changes: [] }, showIcon: showIconOf(data) } : { system: {}, changes: [] }),
  });

  static async fromStatusEffect(statusId) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, _id, name, img, statuses = [] } = status;
    return new this({ _id, name, img, statuses: [id, ...statuses] });
  }

  prepareData() {
    this.statuses = new Set(this._source.statuses);
    if (this.id !== staticID("exhaustion")) return;
    this.level = isV14 ? this.system.level : this.flags.dnd5e?.exhaustionLevel;
    this.name = `Exhaustion ${this.level}`;
    for (const id of statusesOfExhaustion(this.level)) this.statuses.add(id);
  }

  /** The effects that dnd5e deletes along with this one. */
  getDependents() {
    const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.contents.flatMap(({ actor }) => actor ?? []));
    return [...new Set([...game.actors, ...placed])].flatMap(({ effects }) =>
      effects.filter(({ flags }) => flags.dnd5e?.dependentOn === this.uuid),
    );
  }

  get active() {
    return !this.disabled;
  }

  /** Whether the token and the tracker show its icon. Foundry 13 shows any status, and Foundry 14 goes by `showIcon`. */
  get showsIcon() {
    if (!this.active) return false;
    return isV14 ? this.showIcon === CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS : this.statuses.size > 0;
  }

  /** Foundry floats the name of an effect that comes or goes, unless the write says not to. */
  _onWrite(action, _changed, { animate }) {
    super._onWrite(action);
    if (action === "update" || animate === false || this.parent.documentName !== "Actor") return;
    if (!this.statuses.size && !changesOf(this).length) return;
    const [text, direction] = action === "create" ? [`+(${this.name})`, "TOP"] : [`−(${this.name})`, "BOTTOM"];
    for (const { center, visible } of this.parent.getActiveTokens(true))
      if (visible)
        void canvas.interface.createScrollingText(center, text, { direction: CONST.TEXT_ANCHOR_POINTS[direction] });
  }
}

/** Converts an effect's data from Foundry 13's shape to that of the generation which the table is playing. */
export function effectData({ changes = [], ...data }) {
  if (!isV14) return { ...data, changes };
  return { ...data, system: { changes: changes.map(({ mode, ...change }) => ({ ...change, type: MODES[mode] })) } };
}

const redirect = (key) => (isV14 ? key.replace(/\.(death|concentration)\.bonuses\.save$/, ".$1.roll.bonus") : key);

function changesOf(effect) {
  const { _source: source } = effect;
  const changes = isV14
    ? source.system.changes
    : source.changes.map((change) => ({ ...change, type: MODES[change.mode ?? 2] }));
  return changes.map((change) => ({
    ...change,
    effect,
    key: redirect(change.key.replace("movement.speeds.", "movement.")),
    priority: change.priority ?? MODES.indexOf(change.type) * 10,
  }));
}

const NUMERIC = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  downgrade: Math.min,
  upgrade: Math.max,
};
const FORMULA = {
  add: (a, b) => `${a} + ${b}`,
  subtract: (a, b) => `${a} - (${b})`,
  multiply: (a, b) => `(${a}) * (${b})`,
  downgrade: (a, b) => `min(${a}, ${b})`,
  upgrade: (a, b) => `max(${a}, ${b})`,
};

function parseValue(value) {
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function combine(current, { key, type, value }) {
  if (current instanceof Set && type === "add" && value.startsWith("-"))
    return new Set([...current].filter((each) => each !== value.slice(1)));
  if (current instanceof Set && type === "subtract") return new Set([...current].filter((each) => each !== value));
  if (current instanceof Set) return new Set(type === "add" ? [...current, value] : [value]);
  if (typeof current === "string" || key.includes(".dm.amount.")) {
    if (type === "override" || (!current && type === "add")) return String(value);
    return FORMULA[type](current || 0, value);
  }
  const parsed = parseValue(value);
  if (type === "override" || current === undefined) return parsed;
  return typeof current === "boolean" ? current || parsed : NUMERIC[type](current ?? 0, Number(parsed));
}

/** Applies effects to prepared data. Sources of advantage and disadvantage are collected, so that they can cancel. */
export function applyEffects(target, effects) {
  for (const change of effects.flatMap(changesOf).sort((a, b) => a.priority - b.priority)) {
    const { key, type, value } = change;
    if (type === "dnd5e.advantage") target.appliedRules.changes.push(change);
    if (type === "custom") Hooks.call("applyActiveEffect", target, change);
    if (type === "custom" || type === "dnd5e.advantage") continue;
    const [, tool] = /^system\.tools\.(\w+)\./.exec(key) ?? [];
    if (tool) target.system.tools[tool] ??= skillDefaults("int");
    if (key === "activities[save].save.dc.bonus") {
      for (const { save } of Object.values(target.system.activities))
        if (save) save.dc.formula = String(Number(save.dc.formula) + Number(value));
    } else if (!/\.(roll|rolls\..+)\.mode$/.test(key))
      setProperty(target, key, combine(getProperty(target, key), change));
    else {
      const roll = getProperty(target, key.replace(/\.mode$/, ""));
      if (!roll) continue;
      roll.modeCounts ??= { override: null, advantages: { count: 0 }, disadvantages: { count: 0 } };
      if (type === "override") roll.modeCounts.override = Number(value);
      else if (Number(value)) roll.modeCounts[value > 0 ? "advantages" : "disadvantages"].count++;
      roll.sources = type === "override" ? [Number(value)] : [...(roll.sources ?? [roll.mode]), Number(value)];
      roll.mode = Number(roll.sources.includes(1)) - Number(roll.sources.includes(-1));
    }
  }
}
