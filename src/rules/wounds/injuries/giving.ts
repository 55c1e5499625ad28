/** Puts an injury with given effects on a creature, whether a table or the GM gave them, and changes them later. */

import { isKey } from "../../core/profile.ts";
import { save } from "../../core/results.ts";
import { byId, copy, same } from "../../engine/lists.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t, type Words } from "../../engine/text.ts";
import { DAY, HOUR, MINUTE, ROUND } from "../../engine/units.ts";
import type { Blow } from "../body/events.ts";
import { isLost } from "../body/harms.ts";
import { isPaired, otherSide, siteFrom, type Side, type Site } from "../body/parts.ts";
import { bodyOf, hasSite } from "../body/plans.ts";
import { endConditionsOf, isLasting, secondsLeft, startCondition, timedOf } from "./conditions.ts";
import { noEffects, type Change, type Condition, type Effects, type Span } from "./effects.ts";
import { corrode, drop, keepPitting, pittedKinds, sideThatHolds } from "./gear.ts";
import { cure, keepingTimeLeft, pausedAt } from "./infection.ts";
import { keywordLine } from "./keyword-line.ts";
import { needsSurgery, type Injuries, type Injury, type Timed } from "./state.ts";
import { rollOfSeverity, SEVERITIES, severityOf } from "./table.ts";
import { effectsInWords, injuryLabel, sparedGrade } from "./words.ts";

/** The surgery for a Terminal injury that names none, since nothing else ends Terminal. */
const DEFAULT_SURGERY = { dc: 15, successes: 3 };

/** What an injury is and where it came from. `roll` is its result on the scale of the built-in tables. */
export interface Origin extends Pick<Injury, "id" | "name" | "description" | "table" | "row" | "roll" | "icon"> {
  details: Injury["details"];
  stump?: true;
  /** Set for a row with no keywords, which stays until the GM removes it. */
  prose?: true | undefined;
  blow?: Blow | undefined;
}

const total = (ctx: Context<Injuries>, formula: string) => (formula ? ctx.roll(formula) : 0);

const secondsIn = (ctx: Context<Injuries>, { amount, unit }: Span) => total(ctx, amount) * unit;

/** Whether nothing about these effects outlasts their first moments. */
const isHarmless = ({ weaken, grades, surgery, terminal, exposed, disadvantage, changes, conditions }: Effects) =>
  ![weaken, surgery, terminal, exposed, disadvantage, changes, conditions?.some(isLasting)].some(Boolean) &&
  !Object.keys(grades).length;

/** A harmless injury that names no recovery time is gone after a day, or with its conditions. Any other such stays. */
function mayHealSoon(ctx: Context<Injuries>, injury: Injury, effects: Effects): void {
  if (effects.recovery || !isHarmless(effects)) return;
  injury.healsAt = Math.max(ctx.now + DAY, ...timedOf(ctx, injury).map(({ endsAt }) => endsAt));
}

/** The fields of an injury that are copied from its effects, with no roll. */
const plainFields = (effects: Effects) => ({
  place: effects.site?.place ?? "body",
  part: effects.site?.part ?? null,
  keywords: keywordLine(effects),
  grades: { ...effects.grades },
  bleeding: effects.bleeding,
  conditions: (effects.conditions ?? []).filter(isLasting).map(({ status }) => status),
  disadvantage: [...(effects.disadvantage ?? [])],
  changes: copy(effects.changes ?? []),
  exposed: effects.exposed ?? null,
});

function setPenalty({ state }: Context<Injuries>, id: string, value: number): void {
  const penalty = byId(state.penalties, id);
  if (penalty) penalty.value = value;
  else state.penalties.push({ id, value });
}

/** The side for an injury that names none. It is not one on which the part has been lost, if the other is left. */
function drawSide(ctx: Context<Injuries>, id: string, { site, drop: drops }: Effects): Side {
  const holding = drops && site?.place === "arm" ? sideThatHolds(ctx) : undefined;
  // The id is random already, so it picks the side without another roll.
  const side = holding ?? (id.charCodeAt(id.length - 1) % 2 ? "left" : "right");
  return site && isLost(ctx, { place: site.place, part: site.part, side }) ? otherSide(side) : side;
}

/** A lost part takes no injury. One that is meant for it lands on the other side, or else on the nearest part left. */
export function onWhatIsLeft(view: View, site: Site | undefined, side: Side): Site | undefined {
  if (!site || !isLost(view, { place: site.place, part: site.part, side })) return site;
  const [{ place }, other] = [site, otherSide(side)];
  const nearest: Site[] = [
    { ...site, side: other },
    { place, side },
    { place, side: other },
  ];
  return nearest.find((each) => !isLost(view, each)) ?? { place: place === "leg" ? "abdomen" : "chest" };
}

/** An injury that the GM gives to a part which the creature lacks has its penalties all the same. */
const countsByLimb = (view: View, site: Site) => view.isOn("anatomy") && hasSite(bodyOf(view), site);

/**
 * Stores an injury, tells of it, and sets off all that happens as it lands. The card shows its description and its
 * details, or only those that `shown` has.
 */
export function storeInjury(
  ctx: Context<Injuries>,
  { prose, blow, ...origin }: Origin,
  effects: Effects,
  shown: { description: Words | undefined; details: Injury["details"] } = origin,
): Injury {
  const { recovery, terminal } = effects;
  const side = effects.site?.side ?? drawSide(ctx, origin.id, effects);
  const site = origin.stump ? effects.site : onWhatIsLeft(ctx, effects.site, side);
  // An object that opens with a spread is several times slower to make, which the lab would feel.
  const injury: Injury = {
    side: site?.side ?? side,
    weaken: total(ctx, effects.weaken),
    healsAt: recovery && recovery !== "permanent" ? ctx.now + secondsIn(ctx, recovery) : null,
    diesAt: terminal ? ctx.now + secondsIn(ctx, terminal) : null,
    infectedAt: null,
    dressed: false,
    surgery: effects.surgery ?? (terminal ? DEFAULT_SURGERY : null),
    operated: false,
    attempt: null,
    miss: null,
    needsRest: false,
    overdue: false,
    permanent: recovery === "permanent",
    suspended: false,
    dropped: null,
    pitted: [],
    ...origin,
    ...plainFields(site === effects.site ? effects : { ...effects, ...(site && { site }) }),
    ...(site && countsByLimb(ctx, site) && { byLimb: true }),
  };
  ctx.state.injuries.push(injury);
  setPenalty(ctx, injury.id, effects.penalty);

  const named = injuryLabel(injury, isKey(ctx) ? severityOf(injury.roll) : undefined, bodyOf(ctx).plan);
  ctx.note(named, { detail: shown.description || undefined, tone: "harm", public: named, follow: injury.id });
  for (const { name, description } of shown.details) ctx.note(t("card.plain", { text: name }), { detail: description });
  const words = effectsInWords(injury, effects.penalty, sparedGrade(ctx, injury));
  if (words.length) ctx.note(t("injuries.effects", { effects: words }));
  setOff(ctx, injury, effects);
  if (!prose) mayHealSoon(ctx, injury, effects);
  const { id, name } = injury;
  const severity = SEVERITIES[severityOf(injury.roll)] ?? "moderate";
  ctx.emit("injured", { id, name, site: siteFrom(injury), severity, effects, blow });
  return injury;
}

/** Does what happens once, as an injury lands. */
function setOff(ctx: Context<Injuries>, injury: Injury, effects: Effects): void {
  const { conditions = [], corrodes = [], bleeding, trauma: dc } = effects;
  for (const kind of corrodes) corrode(ctx, injury, kind);
  if (effects.drop) drop(ctx, injury);
  for (const condition of conditions) startCondition(ctx, injury, condition);
  if (bleeding) ctx.emit("bleed", { source: injury.id, dice: bleeding });
  if (dc && ctx.creature.vitals.hp > 0 && !ctx.creature.immunities.includes("stunned")) {
    ctx.ask("trauma", { ref: injury.id, text: t("injuries.askTrauma", { dc }), roll: save("con", dc) });
  }
}

/** A time in the largest unit that holds it once. It is rounded up, as the sheet shows it. */
function spanOf(seconds: number): Span {
  const unit = [DAY, HOUR, MINUTE].find((each) => seconds >= each) ?? ROUND;
  const amount = Math.max(1, Math.ceil(seconds / unit));
  // A keyword's number has three digits at most.
  return amount > 999 ? { amount: String(Math.ceil(amount / 7)), unit: 7 * DAY } : { amount: String(amount), unit };
}

const asCondition = (view: View<Injuries>, timed: Timed): Condition => ({
  status: timed.status,
  time: spanOf(secondsLeft(view, timed)),
});

/** The name of the effect that a change came from has no place in a keyword line. */
const unnamed = ({ from: _from, ...change }: Change): Change => change;

/**
 * An injury's effects as they stand: Weaken as it was rolled, each time as what is left of it, and Corrode for the gear
 * that it keeps pitted. What happened only once, such as Trauma or Drop, is left out.
 */
export function effectsOf(view: View<Injuries>, injury: Injury): Effects {
  const { place, part, side, healsAt, diesAt, exposed, disadvantage, changes } = injury;
  const conditions = [
    ...injury.conditions.map((status) => ({ status })),
    ...timedOf(view, injury).map((timed) => asCondition(view, timed)),
  ];
  const site = { place, ...(part && { part }) };
  const corrodes = pittedKinds(view, injury);
  return {
    ...noEffects(),
    severity: SEVERITIES[severityOf(injury.roll)],
    site: isPaired(site) ? { ...site, side } : site,
    penalty: byId(view.state.penalties, injury.id)?.value ?? 0,
    bleeding: injury.bleeding,
    weaken: injury.weaken ? String(injury.weaken) : "",
    grades: { ...injury.grades },
    ...(healsAt !== null && { recovery: spanOf(healsAt - (pausedAt(view, injury) ?? view.now)) }),
    ...(injury.permanent && { recovery: "permanent" }),
    ...(diesAt !== null && { terminal: spanOf(diesAt - view.now) }),
    ...(needsSurgery(injury) && { surgery: { ...injury.surgery } }),
    ...(exposed !== null && { exposed }),
    ...(conditions.length && { conditions }),
    ...(corrodes.length && { corrodes }),
    ...(disadvantage.length && { disadvantage: [...disadvantage] }),
    ...(changes.length && { changes: changes.map(unnamed) }),
  };
}

/**
 * Gives an injury other effects. Whatever is as `effectsOf` has it stays untouched, so an unchanged time keeps running.
 * The rest is set anew, and what happens once happens now. The injury keeps its place and severity unless the effects
 * name others.
 */
export function replaceEffects(ctx: Context<Injuries>, injury: Injury, effects: Effects): void {
  const before = effectsOf(ctx, injury);
  const differs = (key: keyof Effects) => !same(before[key], effects[key]);
  const { site = before.site, severity, conditions = [] } = effects;
  const { changes } = injury;
  // An injury from before anatomy has a side that was never chosen, which counts only once the GM has moved it.
  if (site && countsByLimb(ctx, site) && !same(site, before.site)) injury.byLimb = true;
  else if (site?.place !== injury.place) delete injury.byLimb;
  Object.assign(injury, plainFields({ ...effects, ...(site && { site }) }), { side: site?.side ?? injury.side });
  if (!differs("changes")) injury.changes = changes;
  if (severity && differs("severity")) injury.roll = rollOfSeverity(severity);
  if (differs("penalty")) setPenalty(ctx, injury.id, effects.penalty);
  if (differs("weaken")) injury.weaken = total(ctx, effects.weaken);
  if (differs("bleeding")) ctx.emit("stopBleeding", { source: injury.id });
  if (differs("exposed")) ctx.withdraw("exposed", injury.id);
  if (injury.exposed === null) {
    injury.dressed = false;
    cure(ctx, [injury]);
  }
  keepingTimeLeft(ctx, injury, () => replaceDeadlines(ctx, injury, effects, differs));

  const kept = timedOf(ctx, injury).filter((timed) => conditions.some((each) => same(each, asCondition(ctx, timed))));
  if (kept.length < timedOf(ctx, injury).length) {
    endConditionsOf(ctx, injury);
    ctx.state.timed.push(...kept);
  }
  const added = conditions.filter((each) => !before.conditions?.some((old) => same(old, each)));
  keepPitting(ctx, injury, effects.corrodes ?? []);
  const corrodes = effects.corrodes?.filter((kind) => !before.corrodes?.includes(kind)) ?? [];
  setOff(ctx, injury, {
    ...effects,
    conditions: added,
    corrodes,
    bleeding: differs("bleeding") ? effects.bleeding : "",
  });
  if (differs("recovery")) mayHealSoon(ctx, injury, effects);
}

function replaceDeadlines(
  ctx: Context<Injuries>,
  injury: Injury,
  { recovery, terminal, surgery }: Effects,
  differs: (key: keyof Effects) => boolean,
): void {
  if (differs("recovery")) {
    const from = pausedAt(ctx, injury) ?? ctx.now;
    injury.permanent = recovery === "permanent";
    injury.healsAt = recovery && recovery !== "permanent" ? from + secondsIn(ctx, recovery) : null;
  }
  if (differs("terminal")) injury.diesAt = terminal ? ctx.now + secondsIn(ctx, terminal) : null;
  const needed = surgery ?? (terminal ? DEFAULT_SURGERY : null);
  if (!same(needed, needsSurgery(injury) ? injury.surgery : null)) {
    Object.assign(injury, { surgery: needed, operated: false, attempt: null, miss: null });
    ctx.withdraw("surgery-choice", injury.id);
  }
  if (!injury.overdue || !(differs("recovery") || differs("terminal") || differs("surgery"))) return;
  // If a deadline has still passed, the GM is asked afresh.
  injury.overdue = false;
  for (const kind of ["permanence", "terminal"] as const) ctx.withdraw(kind, injury.id);
}
