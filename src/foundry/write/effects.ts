/**
 * Keeps an actor's active effects in step with its modifiers. The effects are only ever derived from stored state, and
 * have fixed ids, so this is safe to repeat.
 */

import { ABILITIES } from "../../rules/engine/creature.ts";
import { describeModifiers } from "../../rules/engine/describe.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { byId, same, sum, unique } from "../../rules/engine/lists.ts";
import { modifiersFor, type ModifierGroup, type Modifier } from "../../rules/engine/modifiers.ts";
import { greatestLoss, Subject } from "../../rules/engine/subject.ts";
import { t } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import { tokenStatusesOf } from "../../rules/wounds/token-statuses.ts";
import { armorClassKey } from "../compat/dnd5e.ts";
import {
  changesData,
  effectIdOf,
  hasChanges,
  iconData,
  statusEffect,
  typedChange,
  type EffectChange,
} from "../compat/foundry.ts";
import { effectKeys, LOOK_KEY } from "../host/effect-keys.ts";
import { ID, modulePath, ownWrite, type Actor5e, type Data, type Effect5e } from "../host/documents.ts";
import { escapeHtml, say } from "../host/language.ts";
import { flagsOf } from "../read/flags.ts";
import { currentReading } from "../read/situation.ts";
import { isLevelled, levelPath } from "../read/traits.ts";
import { breakConcentration } from "./concentration.ts";
import { reconcileEnchantments } from "./enchantments.ts";
import { speedChanges } from "./speed.ts";

const add = (key: string, value: string | number): EffectChange => ({
  key,
  type: "add",
  value: String(value),
  priority: 20,
});

/** Stops midi-qol from failing death saves for damage at 0 hit points, which a dying rule handles itself. */
const NO_MIDI_DEATH: EffectChange = { ...add("flags.midi-qol.noDeathSaveFailureFromDamage", "true"), type: "override" };

function changesFor(actor: Actor5e, modifier: Modifier): EffectChange[] {
  if ("on" in modifier)
    return effectKeys(modifier).map((key) => add(`system.${key}`, "value" in modifier ? modifier.value : -1));
  if (modifier.kind === "ac") return [add(armorClassKey(actor), modifier.value)];
  if (modifier.kind === "score") return [add(`system.abilities.${modifier.ability}.value`, modifier.value)];
  if (modifier.kind === "resistance") return [add("system.traits.dr.value", modifier.type)];
  return [];
}

/** The change that grants a proficiency or, at level 0, takes it away. */
function granting(trait: string, level: number): EffectChange {
  const key = `system.${levelPath(trait)}`;
  if (isLevelled(trait)) return { ...add(key, level), type: level ? "upgrade" : "override" };
  return add(key, `${level ? "" : "-"}${trait.split(":")[1]}`);
}

/**
 * The effect id by which the token HUD knows a status that the rule has taken over. There is none if the user has set
 * that status by hand and it is to stay.
 */
function statusId(actor: Actor5e, rule: string, { id, _id = "" }: { id: string; _id?: string }): string | undefined {
  const [toggle, existing] = [byId(RULES, rule)?.display.toggles?.[id], actor.effects.get(_id)];
  return toggle && (toggle.on || !existing || flagsOf(existing).rule) ? _id : undefined;
}

/** Makes the test of whether an effect is already as it should be. */
const matcher = (flags: Data, changes: EffectChange[], statuses: string[]) => (effect: Effect5e) =>
  !effect.disabled &&
  same(flagsOf(effect), flags) &&
  hasChanges(effect, changes) &&
  statuses.every((each) => effect.statuses.has(each));

/**
 * The effect of the wounded or the injured status. It stays the same while wounds and injuries come and go, since
 * `features/tokens/looks.ts` adds the detail on each client.
 */
function projectTokenStatus({ id, rule, name, picture, isGraded, plan }: ReturnType<typeof tokenStatusesOf>[number]) {
  const wording = `${isGraded ? "graded" : "plain"} ${plan ?? ""}`.trim();
  const changes: EffectChange[] = [{ ...add(LOOK_KEY, wording), type: "custom" }];
  const data = (): Data => ({
    name: say(name),
    img: modulePath(`icons/${picture}.svg`),
    description: `<p>${escapeHtml(say(t(`tokens.about.${id}`)))}</p>`,
    disabled: false,
    statuses: [id],
    flags: { [ID]: { rule } },
    ...changesData(changes),
    ...iconData(),
  });
  return { _id: effectIdOf(id), ownId: effectIdOf(id), data, matches: matcher({ rule }, changes, [id]) };
}

/**
 * The effect for one modifier group, if it needs one. `worked` holds the changes that depend on more than the group
 * itself, such as those to speed.
 */
function project(actor: Actor5e, group: ModifierGroup & { rule: string }, maxHpLoss: number, worked: EffectChange[]) {
  const { rule, id, icon, modifiers } = group;
  const changes = [...modifiers.flatMap((modifier) => changesFor(actor, modifier)), ...worked];
  changes.push(...(group.changes ?? []).map(typedChange));
  if (maxHpLoss) changes.push(add("system.attributes.hp.tempmax", -maxHpLoss));
  const own = modifiers.flatMap((modifier) => (modifier.kind === "status" ? modifier.id : []));
  const statuses = unique(own.flatMap((status) => [status, ...(statusEffect(status)?.statuses ?? [])]));
  const status = statusEffect(own[0] ?? "");
  // Everyone who sees a token can read the names of its icons, and what causes a monster's status is not theirs to know.
  const name = (actor.type === "npc" && group.causes && status?.name) || group.name;
  const drains = modifiers.filter((modifier) => modifier.kind === "score");
  const drained = ABILITIES.map((ability) => [
    ability,
    sum(drains, (each) => (each.ability === ability ? -each.value : 0)),
  ]);
  const signature = stableId(JSON.stringify([name, modifiers]));
  const flags = { rule, maxHpLoss, signature, ...(drains.length && { drained: Object.fromEntries(drained) }) };
  const ownId = stableId(`${rule}.${id}`);
  const _id = (status && statusId(actor, rule, status)) || ownId;
  const data = (): Data => ({
    name: typeof name === "string" ? game.i18n.localize(name) : say(name),
    img: status?.img ?? modulePath(`icons/${icon}.svg`),
    description: `<p>${escapeHtml(describeModifiers(modifiers).map(say).join("; "))}</p>`,
    disabled: false,
    statuses,
    flags: { [ID]: flags },
    ...changesData(changes),
    ...(own.length && iconData()),
  });
  const matches = matcher(flags, changes, statuses);
  // A loss of speed or of maximum hit points is listed even while there is nothing for it to take.
  const waits = modifiers.some(({ kind }) => kind === "speed" || kind === "maxHpLoss");
  return changes.length || statuses.length || waits ? [{ _id, ownId, data, matches }] : [];
}

/** Where several injuries give one status, only the first effect carries it, so that the token has one icon for it. */
function withOneIconEach<Group extends ModifierGroup>(groups: Group[]): Group[] {
  const given = new Set<string>();
  const isNew = (each: Modifier) => each.kind !== "status" || (!given.has(each.id) && !!given.add(each.id));
  return groups.map((group) => (group.causes ? { ...group, modifiers: group.modifiers.filter(isNew) } : group));
}

/** What must be written for the actor's effects to match its state. Effects of unreadable state are left as they are. */
export function planEffects(actor: Actor5e) {
  const { creature, world, faults } = currentReading(actor);
  // dnd5e cannot hold hit points above the maximum, so the maximum falls no further than they are.
  let room = Math.min(greatestLoss(creature), Math.max(0, creature.maxHp - creature.vitals.hp));
  const subject = new Subject(creature, world);
  const groups = withOneIconEach(subject.modifierGroups());
  // A creature that may not concentrate loses the spell that it is concentrating on.
  const distracted = actor.statuses.has("concentrating") && modifiersFor(groups, ["cast.concentration"]).length > 0;
  const speeds = speedChanges(actor, groups);
  const dyingRule = subject.rules.find((rule) => rule.queries.facts?.conscious?.(subject.view(rule)) !== undefined)?.id;
  const dying = game.modules.get("midi-qol")?.active && groups.find(({ rule }) => rule === dyingRule);
  const wanted = groups.flatMap((group) => {
    const asked = group.modifiers.reduce((total, each) => total + (each.kind === "maxHpLoss" ? each.value : 0), 0);
    const share = Math.min(asked, room);
    room -= share;
    return project(actor, group, share, [...(speeds.get(group) ?? []), ...(group === dying ? [NO_MIDI_DEATH] : [])]);
  });
  for (const rule of subject.rules) {
    if (!rule.queries.grants) continue;
    const granted = { rule: rule.id, id: "grants", name: t(`rule.${rule.id}.name`), icon: rule.icon, modifiers: [] };
    const changes = Object.entries(rule.queries.grants(subject.view(rule))).map(([trait, level]) =>
      granting(trait, level),
    );
    wanted.push(...project(actor, granted, 0, changes));
  }
  wanted.unshift(...tokenStatusesOf(subject).map(projectTokenStatus));
  // Only one effect can have a status's id. Two holds, say, both give Grappled.
  for (const each of wanted) if (wanted.find(({ _id }) => _id === each._id) !== each) each._id = each.ownId;
  const isFrozen = (rule: unknown) => faults.some(({ key, gear }) => key === rule || (!key && !gear));
  const stale = actor.effects.contents.filter((effect) => {
    const { rule } = flagsOf(effect);
    return rule && !isFrozen(rule) && !wanted.some(({ _id }) => _id === effect.id);
  });
  const missing = wanted.filter(({ _id }) => !actor.effects.get(_id));
  const wrong = wanted.filter(({ _id, matches }) => {
    const effect = actor.effects.get(_id);
    return effect && !matches(effect);
  });
  const settled = !stale.length && !missing.length && !wrong.length;
  return { stale, missing, wrong, distracted, settled, slowed: speeds.size > 0 };
}

/** Foundry is told not to float the effects' names, which `features/tokens/floating-text.ts` does in its place. */
async function writeEffects(actor: Actor5e, plan: ReturnType<typeof planEffects>, more: Data[] = []): Promise<void> {
  const options = () => ({ animate: false, ...ownWrite() });
  const dataOf = (some: typeof plan.missing) => some.map(({ _id, data }) => ({ _id, ...data() }));
  const [stale, wrong, missing] = [plan.stale.map(({ id }) => id), dataOf(plan.wrong), dataOf(plan.missing)];
  const fresh = [...missing, ...more.filter(({ _id }) => !missing.some((each) => each._id === _id))];
  if (stale.length) await actor.deleteEmbeddedDocuments("ActiveEffect", stale, options());
  if (wrong.length) await actor.updateEmbeddedDocuments("ActiveEffect", wrong, options());
  if (fresh.length) await actor.createEmbeddedDocuments("ActiveEffect", fresh, { keepId: true, ...options() });
}

/** The data of dnd5e's own effect for a status, unless the actor has that effect already. */
async function statusData(actor: Actor5e, id: string): Promise<Data[]> {
  if (actor.effects.get(effectIdOf(id))) return [];
  const effect = await ActiveEffect.implementation.fromStatusEffect(id);
  return effect ? [effect.toObject()] : [];
}

/**
 * Writes the effects that the actor and its items should have, and ends a concentration that they forbid. With
 * `knocksDown`, the same write makes the actor prone. That status is dnd5e's own, and stays until someone removes it.
 */
export async function reconcileEffects(actor: Actor5e, { knocksDown = false } = {}): Promise<void> {
  const prone = knocksDown ? await statusData(actor, "prone") : [];
  const plan = planEffects(actor);
  const maximum = actor.system.attributes.hp.effectiveMax;
  await writeEffects(actor, plan, prone);
  // A status that has just come or gone, such as restrained, changes the speed that the penalties are taken from.
  if (plan.slowed && (!plan.settled || prone.length)) await writeEffects(actor, planEffects(actor));
  await reconcileEnchantments(actor.items.contents);
  if (plan.distracted) await breakConcentration(actor);
  if (maximum !== actor.system.attributes.hp.effectiveMax) await actor.updateBloodied();
}
