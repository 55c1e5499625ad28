/** How each condition begins, and the answers to what it asks. */

import { AILMENTS } from "../../core/ailments.ts";
import { faceDeath } from "../../core/death.ts";
import { isLiving } from "../../core/profile.ts";
import { conSaveResult, DEATH_SAVE, saveResult } from "../../core/results.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { endOfTurn } from "../../engine/turns.ts";
import { release } from "./events.ts";
import { ailmentName, DEFAULT_DC, givenTo, held, isImmuneTo, type Conditions } from "./state.ts";

const TERROR_FAILURES = 3;

/** The damage type whose resistance helps against a condition. */
const CAUSES: Record<string, string> = { owShocked: "lightning", owBurned: "fire" };

export function afflict(ctx: Context<Conditions>, id: string, dc = DEFAULT_DC, detail?: Text): void {
  const { state, creature } = ctx;
  const name = ailmentName(id);
  if (!held(ctx, id)) {
    const count = id === "owShocked" && creature.moment ? endOfTurn(creature.moment.phase) : 0;
    state.held.push({ id, since: ctx.now, dc, count, choice: "" });
    const audience = AILMENTS[id]!.secret ? { gmOnly: true } : { public: name };
    ctx.note(name, { detail: detail ?? t(`ailment.text.${id}`), tone: "harm", follow: id, ...audience });
  }
  if (id === "owFear" && ctx.canAct)
    ctx.ask("fear", { ref: id, text: t("conditions.askFear"), choices: ["flee", "lashOut"] });
  if (id !== "owTerror") return;
  const advantage = creature.immunities.includes("frightened") || creature.feats.includes("brave");
  ctx.ask("terror-save", { ref: id, text: t("conditions.askTerror"), roll: { ...DEATH_SAVE, advantage } });
}

/** The conditions that do more than give penalties. */
const RUNNING = ["owBurned", "owFear", "owShocked", "owTerror"];

/** A condition that another effect gives runs its course like any other, and ends if that effect does. */
export function adopt(ctx: Context<Conditions>): void {
  const { state } = ctx;
  const given = givenTo(ctx).filter((id) => RUNNING.includes(id));
  for (const { id } of state.adopted.filter((each) => !given.includes(each.id))) {
    state.adopted = without(state.adopted, id);
    // Failures against Terror stand until a long rest.
    if (held(ctx, id) && id !== "owTerror") release(ctx, id);
  }
  for (const id of isLiving(ctx) ? given : []) {
    if (byId(state.adopted, id)) continue;
    state.adopted.push({ id });
    if (!isImmuneTo(ctx, id) && (id === "owTerror" || !held(ctx, id))) afflict(ctx, id);
  }
}

export const prompts: Record<string, (ctx: Context<Conditions>, answer: Answer) => void> = {
  "condition-offer"(ctx, { ref, choice }) {
    const dc = byId(ctx.state.offers, ref)?.dc ?? DEFAULT_DC;
    const name = ailmentName(ref);
    ctx.state.offers = without(ctx.state.offers, ref);
    if (choice === "letPass") return ctx.note(t("conditions.avoided", { name }), { detail: t("card.byGm") });
    const advantage = ctx.creature.resistances.includes(CAUSES[ref]!);
    const roll = { type: "save", ability: "con", dc, advantage } as const;
    ctx.ask("condition-save", { ref, text: t("conditions.ask", { name, dc }), roll });
  },
  "condition-save"(ctx, answer) {
    const [detail, name] = [conSaveResult(answer), ailmentName(answer.ref)];
    if (answer.passed) ctx.note(t("conditions.avoided", { name }), { detail, tone: "good" });
    else if (answer.ref === "owShocked" && !ctx.creature.moment)
      ctx.note(t("conditions.briefShock"), { detail, tone: "harm" });
    else afflict(ctx, answer.ref, answer.dc, detail);
  },
  "burn-save"(ctx, answer) {
    if (!held(ctx, answer.ref)) return;
    if (answer.passed) release(ctx, answer.ref, conSaveResult(answer));
    else ctx.note(t("conditions.stillBurning"), { detail: conSaveResult(answer), tone: "harm", follow: answer.ref });
  },
  fear(ctx, { ref, choice }) {
    const [fear, text] = [held(ctx, ref), t(`conditions.fear.${choice}`)];
    if (fear) fear.choice = choice;
    ctx.note(text, { tone: "harm", public: text });
  },
  "terror-save"(ctx, answer) {
    const [terror, detail] = [held(ctx, answer.ref), saveResult("death", answer)];
    if (!terror) return;
    if (answer.passed || answer.natural === 20) return ctx.note(t("conditions.withstands"), { detail, tone: "good" });
    terror.count = Math.min(TERROR_FAILURES, terror.count + (answer.natural === 1 ? 2 : 1));
    ctx.note(t("conditions.terrorFailures", { count: terror.count }), { detail, tone: "harm" });
    if (terror.count === TERROR_FAILURES) faceDeath(ctx, "terror");
  },
};
