/**
 * Decides whether an injury takes a part, by its blow or by its `Lose` keyword. The GM is asked first, and the owner
 * only if the GM confirms and there is Inspiration to spend, so no point goes on a loss that the GM would have waived.
 */

import { hasInspiration, inspirationOnOffer, spendInspiration } from "../../core/inspiration.ts";
import { woundThreshold } from "../../core/numbers.ts";
import { isKey } from "../../core/profile.ts";
import type { Events } from "../../engine/events.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Answer, Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { isLost } from "../body/harms.ts";
import { otherSide, partAt, siteOf, type PartId, type Side, type Site } from "../body/parts.ts";
import { bodyOf, partName, partsOf } from "../body/plans.ts";
import type { Injuries } from "../injuries/state.ts";
import { lose } from "./losing.ts";
import { includes, type Maiming, type Threat } from "./state.ts";

const DESTROYING = ["slashing", "acid", "cold", "fire", "force", "necrotic"];

type Injured = Events["injured"];

/** Whether the creature's body has this part, and has it still. */
export const canLose = (view: View, part: PartId): boolean =>
  partsOf(bodyOf(view)).includes(part) && !isLost(view, siteOf(part));

function takenByBlow(view: View, { site, severity, blow }: Injured): PartId[] {
  if (!blow || (severity !== "crippling" && severity !== "mortal")) return [];
  const part = partAt(site);
  const destroys = DESTROYING.includes(blow.type) || (blow.type === "piercing" && site.place === "head");
  return part && destroys && blow.amount >= woundThreshold(view).value && canLose(view, part) ? [part] : [];
}

/** A part with no side is on the injury's side, or on the other if it has been lost there. */
function takenByKeyword(view: View, own: Side, named: Site[]): PartId[] {
  const taken: PartId[] = [];
  for (const site of named) {
    const sides = site.side ? [site.side] : [own, otherSide(own)];
    const parts = sides.flatMap((side) => partAt({ ...site, side }) ?? []);
    const part = parts.find((each) => canLose(view, each) && !taken.includes(each));
    if (part) taken.push(part);
  }
  return taken.filter((part) => !taken.some((other) => other !== part && includes(other, part)));
}

const namesOf = (view: View, { parts }: Threat): Text[] => parts.map((part) => partName(part, bodyOf(view).plan));

/** An injury that says what it takes, takes only that. */
export function threatenByInjury(ctx: Context<Maiming>, injury: Injured): void {
  const { id, name, site, blow, effects } = injury;
  const parts = effects.loses ? takenByKeyword(ctx, site.side, effects.loses) : takenByBlow(ctx, injury);
  threaten(ctx, { id, parts, cause: effects.loses ? "keyword" : "blow", from: name, ...(blow?.by && { by: blow.by }) });
}

/** Parts that the injury is already waiting to take stay in the question. */
export function threatenByEdit(ctx: Context<Maiming>, { id, name, side, loses }: Events["partsNamed"]): void {
  const open = byId(ctx.state.threats, id);
  const parts = takenByKeyword(ctx, side, [...(open?.parts.map(siteOf) ?? []), ...loses]);
  threaten(ctx, { ...open, id, parts, cause: "keyword", from: name });
}

/** An ordinary NPC loses the parts with nobody asked. */
function threaten(ctx: Context<Maiming>, threat: Threat): void {
  const { id, parts, cause, from: name } = threat;
  if (!parts.length) return;
  if (!isKey(ctx)) return take(ctx, threat);
  dropThreat(ctx, id);
  ctx.state.threats.push(threat);
  const text = t(`maiming.confirm.${cause}`, { name, parts: namesOf(ctx, threat) });
  ctx.ask("loss", { ref: id, text, choices: ["losePart", "keepPart"], gm: true, needs: "injuries" });
}

/** Closes the question about this injury, if there is one. */
export function dropThreat(ctx: Context<Maiming>, id: string): void {
  if (!byId(ctx.state.threats, id)) return;
  ctx.state.threats = without(ctx.state.threats, id);
  for (const kind of ["loss", "loss-choice"] as const) ctx.withdraw(kind, id);
}

/** Closes the questions about injuries that ended while this rule was off. */
export function dropIdleThreats(ctx: Context<Maiming>): void {
  for (const { id } of ctx.state.threats) {
    if (!byId(ctx.of<Injuries>({ id: "injuries" }).state.injuries, id)) dropThreat(ctx, id);
  }
}

function take(ctx: Context<Maiming>, threat: Threat): void {
  const { id, parts, ...how } = threat;
  dropThreat(ctx, id);
  for (const part of parts) if (!isLost(ctx, siteOf(part))) lose(ctx, part, { ...how, injury: id });
}

function spare(ctx: Context<Maiming>, threat: Threat, detail?: Text): void {
  dropThreat(ctx, threat.id);
  ctx.note(t("maiming.kept", { part: namesOf(ctx, threat) }), { detail, tone: "good" });
}

export function answerGm(ctx: Context<Maiming>, { ref, choice }: Answer): void {
  const threat = byId(ctx.state.threats, ref);
  if (!threat) return;
  if (choice === "keepPart") return spare(ctx, threat, t("card.byGm"));
  if (!hasInspiration(ctx)) return take(ctx, threat);
  const text = t("maiming.offer", { parts: namesOf(ctx, threat), points: inspirationOnOffer(ctx) });
  ctx.ask("loss-choice", { ref, text, choices: ["spendToKeep", "losePart"], needs: "injuries" });
}

export function answerOwner(ctx: Context<Maiming>, { ref, choice }: Answer): void {
  const threat = byId(ctx.state.threats, ref);
  if (!threat) return;
  if (choice === "spendToKeep" && spendInspiration(ctx)) spare(ctx, threat);
  else take(ctx, threat);
}
