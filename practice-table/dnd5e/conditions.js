/** dnd5e's statuses, and what they and exhaustion do. Modules may change all of it, so it is read at each use. */
import { isV14 } from "../core/seat.js";
import { statusRegistry } from "../core/status-effects.js";
import { DND5E, isModern, staticID, titleCase } from "./config.js";

/** The table draws statuses with Font Awesome, having none of dnd5e's artwork. */
export const STATUS_ICONS = {
  bleeding: "droplet",
  blinded: "eye-slash",
  burning: "fire",
  charmed: "heart",
  concentrating: "brain",
  dead: "skull",
  deafened: "ear-deaf",
  diseased: "virus",
  exhaustion: "battery-quarter",
  flying: "dove",
  frightened: "ghost",
  grappled: "hand-fist",
  incapacitated: "ban",
  invisible: "mask",
  paralyzed: "bolt",
  petrified: "gem",
  poisoned: "flask",
  prone: "person-falling",
  restrained: "link",
  silenced: "comment-slash",
  stable: "heart-pulse",
  stunned: "face-dizzy",
  suffocation: "lungs",
  surprised: "exclamation",
  unconscious: "bed",
};

const NOT_CONDITIONS = ["concentrating", "dead", "flying", "stable"];

const IMPLIED = {
  paralyzed: ["incapacitated"],
  petrified: ["incapacitated"],
  stunned: ["incapacitated"],
  unconscious: ["incapacitated", "prone"],
};

/**
 * For each effect, the level of exhaustion at which it begins under the 2014 rules, and then the statuses that cause
 * it.
 */
const EFFECTS = {
  abilityCheckDisadvantage: [1, "poisoned"],
  halfMovement: [2],
  abilitySaveDisadvantage: [3],
  halfHealth: [4],
  noMovement: [5, "grappled", "paralyzed", "petrified", "restrained", "unconscious"],
  crawl: [null, "prone"],
  dexteritySaveDisadvantage: [null, "restrained"],
  initiativeDisadvantage: [null, "incapacitated", "surprised"],
};

const describe = (id) => ({
  name: titleCase(id),
  img: `systems/dnd5e/icons/svg/statuses/${id}.svg`,
  statuses: IMPLIED[id] ?? [],
});

/** Runs during `init`. dnd5e 5 configures the exhaustion of both editions, while dnd5e 6 keeps only the one in use. */
export function configureConditions() {
  const ids = Object.keys(STATUS_ICONS).filter((id) => !NOT_CONDITIONS.includes(id));
  const [has2014, has2024] = [!isV14 || !isModern(), !isV14 || isModern()];
  DND5E.conditionTypes = Object.fromEntries(ids.map((id) => [id, describe(id)]));
  Object.assign(DND5E.conditionTypes.exhaustion, {
    levels: 6,
    ...(has2024 && { reduction: { rolls: 2, speed: 5 } }),
    ...(isV14 && { conditions: { 6: ["dead"] } }),
  });
  DND5E.conditionEffects = Object.fromEntries(
    Object.entries(EFFECTS).map(([effect, [level, ...statuses]]) => [
      effect,
      new Set([...(level && has2014 ? [`exhaustion-${level}`] : []), ...statuses]),
    ]),
  );
}

/** Runs during `i18nInit`, and replaces whatever `CONFIG.statusEffects` held before. */
export function configureStatusEffects() {
  const all = [...NOT_CONDITIONS.map((id) => [id, describe(id)]), ...Object.entries(DND5E.conditionTypes)];
  const list = all.map(([id, { name, img, statuses }]) => ({ id, _id: staticID(id), name, img, statuses }));
  CONFIG.statusEffects = isV14 ? statusRegistry(list) : list;
}

const exhaustionOf = ({ system }) => (system.traits.ci.value.has("exhaustion") ? 0 : system.attributes.exhaustion);

export function hasConditionEffect(actor, effect) {
  const level = isModern() ? 0 : exhaustionOf(actor);
  return [...DND5E.conditionEffects[effect]].some((cause) => actor.statuses.has(cause) || level >= cause.split("-")[1]);
}

/** How much exhaustion takes from `rolls` or from `speed` under the 2024 rules. */
export const exhaustionReduction = (actor, kind) =>
  isModern() ? exhaustionOf(actor) * (DND5E.conditionTypes.exhaustion.reduction?.[kind] ?? 0) : 0;

export function statusesOfExhaustion(level) {
  const { levels, conditions } = DND5E.conditionTypes.exhaustion;
  return isV14 ? (conditions[level] ?? []) : level >= levels ? ["dead"] : [];
}
