/** The two moments of a cast at which the rules step in: before anything is spent, and just after. */

import { ABILITIES } from "../../rules/engine/creature.ts";
import { ACTS } from "../../rules/engine/events.ts";
import type { View } from "../../rules/engine/rule.ts";
import { isRecord } from "../../rules/engine/lists.ts";
import { CASTS, type Paid } from "../../rules/magic/casts/state.ts";
import { castPaid } from "../../rules/magic/casts/stages.ts";
import { castRefusal } from "../../rules/magic/refusal.ts";
import { castingLevel, isSlotless } from "../../rules/magic/slotless-casting.ts";
import { needsCheck } from "../../rules/magic/spell-checks/needs.ts";
import { offerAnswered, rivalsOf } from "../../rules/magic/spell-duels/offers.ts";
import type { Spell } from "../../rules/magic/spells.ts";
import { helpedBy, stealthCasting } from "../../rules/magic/stealth-casting.ts";
import { ID, isCreature, targetedActors, world, type Actor5e, type Data } from "../../foundry/host/documents.ts";
import { notify, reportFailure } from "../../foundry/host/notices.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { tell } from "../../foundry/authority/dry-run.ts";
import type { SpellActivity, Usage, Use } from "./documents.ts";
import { priceIn } from "../../foundry/read/price.ts";
import { isOwnSpell, readSpell } from "./read.ts";

/** The uses that `admit` has passed. A card's Consume button fires the consumption hooks too, and is not a cast. */
const admitted = new WeakSet<Usage>();

/** The click that cast each held spell. Its modifier keys decide whether the spell's roll skips its dialog. */
export const clicks = new Map<string, Event | undefined>();

/**
 * Whether a creature casts a spell with this activity. One that takes no slot is a later effect, like moving a sphere.
 */
export const isCast = (activity: SpellActivity): activity is SpellActivity & { actor: Actor5e } =>
  isCreature(activity.actor) && isOwnSpell(activity.item) && activity.consumption.spellSlot !== false;

const takesSlot = (spell: Spell, usage: Usage) => spell.slotted && !usage.cause;

/** Casts without spending a slot. dnd5e takes the level from the slot that is named, even if the caster has none. */
function dropSlot(view: View, ...[activity, usage, dialog, message]: Use): void {
  if (usage.consume) usage.consume.spellSlot = false;
  Object.assign(usage, { spell: { slot: `spell${castingLevel(view)}` }, scaling: false });
  message.hasConsumption = usage.hasConsumption &&= activity.consumption.targets.length > 0;
  foundry.utils.mergeObject(dialog, { options: { display: { scaling: false, consume: { spellSlot: false } } } });
}

/** Decides whether a spell may be cast, before anything is spent. If not, the user is shown the reason. */
export function admit(...use: Use): boolean {
  const [activity, usage] = use;
  if (usage[ID] || !isCast(activity)) return true;
  const [view, own] = [subjectOf(activity.actor).view(CASTS), readSpell(activity.item)];
  const spell = { ...own, slotted: takesSlot(own, usage) };
  const refusal = castRefusal(view, spell);
  if (refusal) {
    notify(refusal);
    return false;
  }
  if (spell.slotted && isSlotless(view)) dropSlot(view, ...use);
  admitted.add(usage);
  return true;
}

/** dnd5e has no mark for a ritual: it is a spell with that tag, cast without its slot. */
function isRitual(view: View, spell: Spell, usage: Usage, method: unknown): boolean {
  if (!spell.ritual || !takesSlot(spell, usage)) return spell.ritual && method === "ritual";
  if (isSlotless(view)) return spell.prepared === "no" || !view.creature.moment;
  return !usage.consume || !usage.consume.spellSlot;
}

/** The parts of a spell that a boon could improve. */
function traitsOf(activity: SpellActivity): string[] {
  const { type, target, duration } = activity;
  const { rolls } = activity.getDamageConfig({});
  const traits = {
    dice: rolls.some(({ parts = [] }) => parts.some((part) => /d\d/.test(part))),
    damage: rolls.length > 0,
    targets: type === "attack" || Number(target.affects?.count) > 0 || !!target.template?.type,
    duration: Number(duration.value) > 0,
    save: type === "save",
  };
  return Object.entries(traits).flatMap(([trait, has]) => (has ? trait : []));
}

/**
 * The components that are hidden with advantage, or null for an open cast. The dialog's boxes come before the sheet's.
 */
function stealthOf(view: View, { openWounds: boxes }: Usage): string[] | null {
  if (!view.isOn(stealthCasting.id)) return null;
  const { armed, helped } = view.of(stealthCasting).state;
  if (boxes?.unnoticed === undefined) return armed ? helped.map(({ id }) => id) : null;
  return boxes.unnoticed ? helpedBy(boxes) : null;
}

/**
 * Keeps only the plain data of a configuration. Other modules add live objects to it, which they remake on each use.
 */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plain);
  if (!isRecord(value)) return value;
  if (Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plain(each)]));
}

function describe(view: View, activity: SpellActivity, usage: Usage, message: Data): Paid {
  const { item } = activity;
  const spell = readSpell(item);
  const act = ACTS.find((each) => each === activity.activation?.type) ?? null;
  const answers = offerAnswered(view, act)?.id ?? "";
  return {
    id: foundry.utils.randomID(),
    caster: view.creature.uuid,
    user: world().user.id,
    item: item.id,
    activity: activity.id,
    spell: spell.identifier,
    name: spell.name,
    level: spell.level && spell.level + (usage.scaling || 0),
    school: spell.school,
    ability: ABILITIES.find((each) => each === activity.spellcastingAbility) ?? "int",
    components: spell.components,
    ritual: isRitual(view, spell, usage, item.system.method),
    act: answers ? "reaction" : act,
    targets: targetedActors().map(({ uuid }) => uuid),
    traits: traitsOf(activity),
    stealth: answers ? null : stealthOf(view, usage),
    answers,
    call: JSON.stringify(plain({ usage, message })),
  };
}

/**
 * Reports a spell that has been paid for. Returns false if it is held, which stops dnd5e from letting it take effect.
 */
export function letThrough(activity: SpellActivity, usage: Usage, message: Data): boolean {
  if (!admitted.delete(usage) || !isCast(activity)) return true;
  const view = subjectOf(activity.actor).view(CASTS);
  const cast = describe(view, activity, usage, message);
  const held = !!(cast.answers || cast.stealth) || needsCheck(view, cast) || rivalsOf(view, cast).length > 0;
  if (held) clicks.set(cast.id, usage.event);
  tell(activity.actor, castPaid, { cast, held, price: priceIn(message) }, { card: cast.answers || cast.id }).catch(
    (error) => reportFailure(error, "castPaid"),
  );
  return !held;
}
