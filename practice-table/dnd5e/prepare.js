/** Derives an actor's prepared data in dnd5e's order: base values, effects, then what depends on both. */
import { Roll } from "../core/roll.js";
import { isV14 } from "../core/seat.js";
import { applyEffects } from "./active-effect.js";
import { AppliedRules } from "./applied-rules.js";
import { exhaustionReduction, hasConditionEffect } from "./conditions.js";
import { staticID } from "./config.js";
import { isGroup, SPEEDS, skillDefaults } from "./schema.js";

const SIZE_DICE = { tiny: 4, sm: 6, med: 8, lg: 10, huge: 12, grg: 20 };
const sum = (list, value) => list.reduce((total, entry) => total + value(entry), 0);

/** The value of a formula without dice, and otherwise 0. */
export function simplify(formula, data) {
  if (Number.isFinite(Number(formula ?? 0))) return Number(formula ?? 0);
  const roll = new Roll(formula, data);
  return roll.isDeterministic ? roll.evaluateSync().total : 0;
}

/** A group's member is looked up only when it is read, since it may be loaded after its group. */
function prepareGroup(group) {
  group.statuses = new Set();
  group.system.members = group._source.system.members.map(({ actor: id }) => ({
    get actor() {
      return game.actors.get(id) ?? null;
    },
  }));
}

export function prepareActor(actor) {
  if (isGroup(actor)) return prepareGroup(actor);
  prepareBase(actor);
  if (isV14) actor.appliedRules = new AppliedRules();
  const effects = [...actor.effects, ...actor.items.contents.flatMap((item) => item.transferredEffects)].filter(
    (effect) => effect.active,
  );
  applyEffects(actor, effects);
  actor.statuses = new Set(
    effects.flatMap((effect) => [...effect.statuses]).filter((id) => !actor.system.traits.ci.value.has(id)),
  );
  actor.system.attributes.exhaustion = actor.effects.get(staticID("exhaustion"))?.level ?? 0;
  prepareAbilities(actor.system, actor.conditionRollReduction);
  prepareSpellcasting(actor);
  prepareArmorClass(actor);
  prepareMovement(actor);
  prepareHitPoints(actor);
  const { legact, legres } = actor.system.resources ?? {};
  for (const pool of [legact, legres]) if (pool) pool.value = Math.max(0, pool.max - pool.spent);
}

function prepareBase({ system, items, type }) {
  const { attributes, details, traits } = system;
  const classes = items.filter((item) => item.type === "class");
  const species = items.find((item) => item.type === "race")?.system;
  system.isCreature = type === "character" || type === "npc";
  details.level = sum(classes, (item) => item.system.levels);
  attributes.prof = Math.floor((Math.max(details.level, details.cr ?? 0, 1) + 7) / 4);
  attributes.ac.bonus = "";
  if (isV14) attributes.movement.multiplier = 1;
  for (const id of ["di", "dr", "dv", "ci", "languages", "weaponProf"]) traits[id].value = new Set(traits[id].value);
  for (const id in system.tools) system.tools[id] = { ...skillDefaults("int"), ...system.tools[id] };
  if (species?.movement?.walk && !attributes.movement.walk) {
    Object.assign(attributes.movement, { walk: String(species.movement.walk), fromSpecies: species.movement });
  }
  if (type === "character") {
    const faces = classes.map((item) => Number(item.system.hd.denomination.slice(1)));
    const bySize = {};
    for (const {
      system: { hd },
    } of classes)
      bySize[hd.denomination] = (bySize[hd.denomination] ?? 0) + hd.value;
    details.type = { value: species?.type?.value ?? "humanoid" };
    attributes.hd = {
      max: details.level,
      value: sum(classes, (item) => item.system.hd.value),
      bySize,
      largestFace: Math.max(0, ...faces),
      smallestFace: faces.length ? Math.min(...faces) : 0,
    };
  } else {
    const [, count = 0, faces = SIZE_DICE[traits.size]] = attributes.hp.formula?.match(/(\d+)d(\d+)/) ?? [];
    Object.assign(attributes.hd, {
      max: Number(count),
      value: count - attributes.hd.spent,
      denomination: Number(faces),
    });
  }
}

function prepareAbilities({ abilities, skills, tools, attributes, bonuses }, reduction = 0) {
  for (const ability of Object.values(abilities)) {
    ability.mod = Math.floor((ability.value - 10) / 2);
    ability.dc = 8 + ability.mod + attributes.prof + simplify(bonuses.spell.dc);
    ability.save.value =
      ability.mod +
      reduction +
      ability.proficient * attributes.prof +
      simplify(ability.bonuses.save) +
      simplify(bonuses.abilities.save);
  }
  for (const skill of [...Object.values(skills), ...Object.values(tools)]) {
    const ability = abilities[skill.ability];
    skill.mod = ability.mod;
    skill.total =
      skill.mod +
      reduction +
      Math.floor(skill.value * attributes.prof) +
      sum([skill.bonuses.check, ability.bonuses.check, bonuses.abilities.check], simplify);
    skill.passive = 10 + skill.total;
  }
}

function prepareSpellcasting({ type, system: { abilities, attributes, details, spells } }) {
  attributes.spell = { ...attributes.spell, dc: abilities[attributes.spellcasting]?.dc ?? 8 + attributes.prof };
  if (type === "npc" && attributes.spellcasting) attributes.spell.level ??= Math.max(details.cr, 1);
  for (const [id, slot] of Object.entries(spells))
    Object.assign(slot, id === "pact" ? { type: id } : { type: "spell", level: Number(id.slice(5)) });
}

function prepareArmorClass(actor) {
  const { ac } = actor.system.attributes;
  const worn = (...types) =>
    actor.items.find(
      ({ type, system }) => type === "equipment" && system.equipped && types.includes(system.type.value),
    ) ?? null;
  const [armor, shield] = [worn("light", "medium", "heavy"), worn("shield")];
  const { mod } = actor.system.abilities.dex;
  const dex = armor?.system.type.value === "heavy" ? 0 : Math.min(mod, armor?.system.armor.dex ?? Infinity);
  const fixed = (isV14 ? ac.override : null) ?? (ac.calc === "flat" ? Number(ac.flat) : null);
  ac.armor = armor?.system.armor.value ?? 10;
  if (!["natural", "flat"].includes(ac.calc)) ac.dex = dex;
  ac.base = { natural: Number(ac.flat), mage: 13 + mod }[ac.calc] ?? ac.armor + dex;
  ac.shield = shield?.system.armor.value ?? 0;
  ac.bonus = simplify(ac.bonus, actor.system);
  ac.value = fixed ?? ac.base + ac.shield + ac.bonus;
  actor.armor = isV14 || !["natural", "flat"].includes(ac.calc) ? armor : null;
  actor.shield = isV14 || ac.calc !== "flat" ? shield : null;
  if (!isV14) return;
  if (ac.calc === "flat") ac.override = fixed;
  if (ac.calc === "flat" || ac.calc === "default") ac.calc = armor ? "armored" : "unarmored";
}

function prepareMovement(actor) {
  const { movement } = actor.system.attributes;
  const stopped = hasConditionEffect(actor, "noMovement");
  const factor = (hasConditionEffect(actor, "halfMovement") ? 0.5 : 1) * (movement.multiplier ?? 1);
  movement.units ??= "ft";
  const reduction = exhaustionReduction(actor, "speed") * (movement.units === "m" ? 0.3 : 1);
  for (const type of SPEEDS) {
    const barred = stopped || (type !== "walk" && hasConditionEffect(actor, "crawl"));
    movement[type] = barred ? 0 : Math.max(0, simplify(movement[type], actor.system));
  }
  for (const type of SPEEDS) {
    const speed = Math.max(0, movement[type] - reduction);
    movement[type] = speed && Math.max(0, speed + simplify(movement.bonus, actor.system)) * factor;
  }
  if (isV14) movement.speeds = Object.fromEntries(SPEEDS.map((type) => [type, movement[type]]));
}

function prepareHitPoints(actor) {
  const { hp } = actor.system.attributes;
  if (hasConditionEffect(actor, "halfHealth")) hp.max = Math.floor(hp.max / 2);
  hp.effectiveMax = Math.max(0, hp.max + (hp.tempmax ?? 0));
  hp.value = Math.min(hp.value, hp.effectiveMax);
  hp.damage = hp.effectiveMax - hp.value;
  hp.pct = hp.effectiveMax ? (100 * hp.value) / hp.effectiveMax : 0;
}
