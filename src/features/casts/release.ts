/** A held spell takes effect by being used again through dnd5e, as it was chosen and with nothing more to pay. */

import { t } from "../../rules/engine/text.ts";
import { CASTS, type Cast } from "../../rules/magic/casts/state.ts";
import { materialsUsed } from "../../rules/magic/spell-checks/resurrection.ts";
import { targetsPath } from "../../foundry/compat/dnd5e.ts";
import { findActor, ID, world, type Actor5e, type Data } from "../../foundry/host/documents.ts";
import { notify } from "../../foundry/host/notices.ts";
import { tokenOf } from "../../foundry/read/figures.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { castOn } from "./boons.ts";
import type { SpellActivity, SpellItem, Usage } from "./documents.ts";
import { clicks } from "./gate.ts";
import { readSpell } from "./read.ts";

/** The field of a spell that a boon doubles. A spell that strikes everyone in an area gets a second area. */
function doubledBy(boon: string, { target }: SpellActivity): ["duration" | "target", string] | [] {
  if (boon === "doubleDuration") return ["duration", "value"];
  const area = target.template?.type && !target.affects?.count;
  return boon === "doubleTargets" ? ["target", area ? "template.count" : "affects.count"] : [];
}

/** Applies a boon or a reaction to a copy of the spell, so that its card shows the change and the sheet does not. */
function altered(activity: SpellActivity, { boon, act }: Cast): SpellActivity {
  const { id, item } = activity;
  const own = `system.activities.${id}`;
  const changes: Data = {};
  const [field, key] = doubledBy(boon, activity);
  if (field) {
    const path = `${activity[field].override ? own : "system"}.${field}.${key}`;
    changes[path] = `2 * (${(foundry.utils.getProperty(item._source, path) as string) || 1})`;
  }
  if (act === "reaction" && activity.activation?.type !== act)
    changes[`${own}.activation`] = { type: "reaction", override: true };
  if (!Object.keys(changes).length) return activity;
  return item.clone(changes, { keepId: true }).system.activities.get(id) ?? activity;
}

type Placeable = { setTarget(targeted: boolean, context: Data): void };

/** Replaces the user's targets, from which dnd5e takes those of the card and of each roll from it. */
function aimAt(uuids: string[]): void {
  const tokens = uuids.flatMap((uuid) => findActor(uuid) ?? []).flatMap((actor) => tokenOf(actor) ?? []);
  const wanted = tokens.flatMap((token) => (!token.hidden && token.object) || []);
  const former = [...world().user.targets] as unknown as Placeable[];
  for (const token of former) token.setTarget(false, { releaseOthers: false });
  for (const token of wanted) token.setTarget(true, { releaseOthers: false });
}

/** The choices of dnd5e's dialog, changed so that nothing is paid twice. */
function usageFor(cast: Cast, chosen: Usage, actor: Actor5e): Usage {
  const { turned, targets, user } = cast;
  const { begin, end } = chosen.concentration ?? {};
  const usage: Usage = { ...chosen, consume: false, event: clicks.get(cast.id), [ID]: { targets } };
  if (chosen.concentration)
    usage.concentration = { begin: begin && turned !== "wild", ...(end && actor.effects.get(end) && { end }) };
  // A user who stands in for the caster's player does not roll or place a template for them.
  if (user !== world().user.id) usage.subsequentActions = false;
  if (chosen.create && (turned || user !== world().user.id))
    usage.create = { ...chosen.create, measuredTemplate: false };
  return usage;
}

async function useMaterials(actor: Actor5e, item: SpellItem): Promise<void> {
  const used = materialsUsed(subjectOf(actor).view(CASTS), readSpell(item));
  const updates = used.map(({ id, quantity, supply }) => ({
    _id: id,
    ...(supply === undefined ? { "system.quantity": quantity } : { "system.materials.supply": supply }),
  }));
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates, {});
}

/** Lets a held spell take effect. This does nothing if the spell's card is already in the chat. */
export async function release(actor: Actor5e, cast: Cast): Promise<void> {
  if (world().messages.contents.some((message) => castOn(message)?.id === cast.id)) return;
  const activity = (actor.items.get(cast.item) as SpellItem | undefined)?.system.activities.get(cast.activity);
  if (!activity) return notify(t("casts.gone", { spell: cast.name }));
  const { usage: chosen, message } = JSON.parse(cast.call) as { usage: Usage; message: { data: Data } };
  const { id, boon, turned } = cast;
  const usage = usageFor(cast, chosen, actor);
  if (turned) aimAt(cast.targets);
  if (turned || (boon === "doubleTargets" && cast.user === world().user.id)) {
    // The targets that were stored with the cast are dropped, so that dnd5e reads the present ones.
    const [parent = "", key = ""] = targetsPath().split(/\.(?=\w+$)/);
    delete (foundry.utils.getProperty(message.data, parent) as Data | undefined)?.[key];
  }
  // A wild copy must not offer a refund, since the price belongs to the spell that was meant.
  if (turned === "wild") foundry.utils.mergeObject(message, { hasConsumption: false, "data.system.deltas": null });
  const cause = turned ? t(`casts.turned.${turned}`) : boon && t(`spellChecks.boon.${boon}`);
  foundry.utils.mergeObject(message.data, {
    flags: { [ID]: { cast: { id, boon }, ...(cause && { causes: [cause] }) } },
  });
  const results = await altered(activity, cast).use(usage, { configure: false }, message);
  if (results && turned !== "wild") await useMaterials(actor, activity.item);
}
