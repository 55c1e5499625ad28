/** What becomes of injuries when a part is lost or restored, and how a lost part is kept from further injury. */

import { isKey } from "../../core/profile.ts";
import { same } from "../../engine/lists.ts";
import type { Events } from "../../engine/events.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { DAY } from "../../engine/units.ts";
import { isLost } from "../body/harms.ts";
import { contains, isLimb, partAt, siteFrom, siteOf, type Site } from "../body/parts.ts";
import { bodyOf, siteName } from "../body/plans.ts";
import { noEffects, type Effects } from "./effects.ts";
import { effectsOf, onWhatIsLeft, replaceEffects, storeInjury } from "./giving.ts";
import { pausedAt } from "./infection.ts";
import { remove } from "./recovery.ts";
import { injuryAt, type Injuries, type Injury } from "./state.ts";
import { rollOfSeverity } from "./table.ts";

type Stump = NonNullable<Events["partLost"]["stump"]>;

const WORDING = { name: t("stump.name"), description: t("stump.description"), icon: "bandage" };

const recoveryOf = ({ days }: Stump) => ({ amount: String(days), unit: DAY });

/** The clean stump that a surgeon leaves. */
function makeStump(ctx: Context<Injuries>, site: Site, stump: Stump): void {
  const origin = { id: stump.id, table: "generic", row: "", roll: rollOfSeverity("severe"), stump: true } as const;
  const effects = { ...noEffects(), site, recovery: recoveryOf(stump), exposed: stump.exposed };
  storeInjury(ctx, { ...origin, ...WORDING, details: [] }, effects);
}

/**
 * The injury that took a limb goes on as its stump, with its bleeding, its Weaken and its Terminal. The loss takes over
 * from its Attack and Movement grades, and nothing is left for surgery to mend unless it is Terminal.
 */
function turnIntoStump(ctx: Context<Injuries>, injury: Injury, site: Site, stump: Stump): void {
  const { surgery, ...kept } = effectsOf(ctx, injury);
  const { attack: _attack, movement: _movement, ...grades } = kept.grades;
  const isSlower = injury.healsAt !== null && injury.healsAt - (pausedAt(ctx, injury) ?? ctx.now) >= stump.days * DAY;
  ctx.note(t("stump.left", { name: injury.name }), { follow: injury.id });
  Object.assign(injury, WORDING);
  replaceEffects(ctx, injury, {
    ...kept,
    site,
    grades,
    ...(!isSlower && { recovery: recoveryOf(stump) }),
    ...(kept.terminal && surgery && { surgery }),
    ...(isKey(ctx) && { exposed: Math.max(kept.exposed ?? 0, stump.exposed) }),
    ...(site.place === "arm" && !injury.dropped && { drop: true }),
  });
}

/** An injury that takes an eye or an ear reaches beyond it, as a cut across both eyes does, and so runs its course. */
export function clearLostPart(ctx: Context<Injuries>, { part, stump }: Events["partLost"]): void {
  const site = siteOf(part);
  const cause = injuryAt(ctx, stump?.id);
  const within = ctx.state.injuries.filter((injury) => contains(site, siteFrom(injury)));
  for (const injury of within.filter((each) => each !== cause)) {
    remove(ctx, injury, t("stump.ended", { name: injury.name }));
  }
  if (!stump) return;
  if (!cause) return makeStump(ctx, site, stump);
  if (!within.includes(cause)) return;
  cause.stump = true;
  if (isLimb(site)) turnIntoStump(ctx, cause, site, stump);
}

export function endStump(ctx: Context<Injuries>, { part }: Events["partRestored"]): void {
  for (const injury of ctx.state.injuries.filter((each) => each.stump && contains(siteOf(part), siteFrom(each)))) {
    remove(ctx, injury, t("injuries.healed", { name: injury.name }));
  }
}

const namedFor = (view: View, site: Site) => ({ name: view.creature.name, part: siteName(site, bodyOf(view).plan) });

/** Why the GM cannot put an injury at this site. `own` is the one being edited, which may stay where it is. */
export function whyNotAt(view: View, site: Site | undefined, own?: Injury): Text | undefined {
  const side = site?.side ?? own?.side;
  if (!site || !side || !isLost(view, { ...site, side })) return undefined;
  const stays = own && contains({ ...site, side }, siteFrom(own));
  return stays ? undefined : t("stump.noSuchPart", namedFor(view, { ...site, side }));
}

/** Has an edited injury take the parts that its `Lose` keywords did not name before. */
export function takeAddedParts(ctx: Context<Injuries>, injury: Injury, before: Effects, after: Effects): void {
  const loses = after.loses?.filter((site) => !before.loses?.some((old) => same(old, site)));
  if (loses?.length) ctx.emit("partsNamed", { id: injury.id, name: injury.name, side: injury.side, loses });
}

/** A stump belongs exactly where a part is lost, and any other injury anywhere else. */
function isMisplaced(view: View, injury: Injury): boolean {
  const site = siteFrom(injury);
  if (!injury.stump) return isLost(view, site);
  return view.fact("lossHarms")?.every((loss) => partAt(loss.site) !== partAt(site)) ?? false;
}

/** Tells of each injury that does not agree with the parts that the creature has lost. */
export const misplaced = (view: View<Injuries>): Text[] =>
  view.state.injuries
    .filter((injury) => isMisplaced(view, injury))
    .map((injury) => t("stump.cannotUndo", { ...namedFor(view, siteFrom(injury)), injury: injury.name }));

/**
 * Makes injuries agree with lost parts after one of the two rules has been off. An injury that is older than the loss
 * ends with it, a newer one moves to what is left, and the stump of a part that is back heals.
 */
export function settleMisplaced(ctx: Context<Injuries>): void {
  for (const injury of ctx.state.injuries.filter((each) => isMisplaced(ctx, each))) {
    const { name, side, stump, at = -Infinity } = injury;
    const loss = ctx.fact("losses")?.find(({ part }) => contains(siteOf(part), siteFrom(injury)));
    const site = !stump && loss && at > loss.at && onWhatIsLeft(ctx, siteFrom(injury), side);
    if (site) {
      Object.assign(injury, { place: site.place, part: site.part ?? null, side: site.side ?? side });
      ctx.note(t("stump.moved", { ...namedFor(ctx, site), name }), { follow: injury.id });
    } else remove(ctx, injury, t(stump ? "injuries.healed" : "stump.ended", { name }));
  }
}
