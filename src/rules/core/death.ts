/** The ends of life that several rules share: being stabilized, failing death saves, and dying. */

import { isDead, setStatus } from "../engine/creature.ts";
import type { NoInputs } from "../engine/actions.ts";
import type { Action, Answer, AnyShape, Context, View } from "../engine/rule.ts";
import { t, type Text, type Words } from "../engine/text.ts";
import { taking } from "./economy.ts";
import { helperName, helperRefusal, spendKit } from "./kits.ts";
import { joined } from "./results.ts";

declare module "../engine/context.ts" {
  interface SharedPrompts {
    /** The GM is asked whether a character dies. */
    death: true;
  }
}

export const isDying = ({ creature }: View): boolean =>
  creature.vitals.hp === 0 && creature.maxHp > 0 && !isDead(creature) && !creature.statuses.includes("stable");

export function stabilize(ctx: Context, detail?: Words): void {
  const text = t("death.stable");
  Object.assign(ctx.creature.vitals, { deathSuccesses: 0, deathFailures: 0 });
  setStatus(ctx.creature, "stable", true);
  ctx.note(text, { detail, tone: "good", public: text });
  ctx.emit("stabilized", {});
}

export const stabilizeWithKit: Action<AnyShape, NoInputs> = taking<AnyShape, NoInputs>("action", {
  icon: "hand-holding-heart",
  access: "helper",
  card: "each",
  offered: isDying,
  refusal: (_, use) => helperRefusal(use, "wound"),
  run: (ctx, use) => stabilize(ctx, joined(helperName(ctx, use), spendKit(ctx, use, "wound"))),
})();

/** Ends the Stable status. A rule that can make a creature stable calls this when the creature is hit. */
export const endStable = ({ creature }: Context): void => setStatus(creature, "stable", false);

/** The module never kills a character by itself, so the GM is asked. `cause` names a key under `death.by`. */
export function faceDeath(ctx: Context, cause: string): void {
  const { creature } = ctx;
  if (isDead(creature)) return;
  if (creature.npc) return die(ctx, cause);
  ctx.withdraw("death", cause);
  const text = t("death.confirm", { name: creature.name, cause: causeOf(cause) });
  ctx.ask("death", { ref: cause, text, choices: ["die", "survive"], gm: true });
}

const causeOf = (cause: string): Text => t(`death.by.${cause}`);

export function die(ctx: Context, cause: string): void {
  const { vitals } = ctx.creature;
  vitals.hp = 0;
  endStable(ctx);
  setStatus(ctx.creature, "dead", true);
  ctx.note(t("death.dies"), { detail: causeOf(cause), tone: "harm", public: t("death.dies") });
  if (cause !== "saves") return;
  vitals.deathFailures = 3;
  ctx.emit("died", { successes: vitals.deathSuccesses });
}

export function confirmDeath(ctx: Context, { ref, choice }: Answer): void {
  if (isDead(ctx.creature)) return ctx.note(t("death.already"));
  if (choice === "die") return die(ctx, ref);
  ctx.note(t("death.spared"), { tone: "good" });
  if (isDying(ctx)) stabilize(ctx);
}

/** Fails death saves without a roll. The third is not marked until the GM has confirmed the death. */
export function failDeathSaves(ctx: Context, count: number): void {
  const { vitals } = ctx.creature;
  endStable(ctx);
  if (isDead(ctx.creature) || !ctx.emit("failDeathSaves", { count })) return;
  const failures = Math.min(3, vitals.deathFailures + count);
  vitals.deathFailures = Math.min(2, failures);
  ctx.note(t("death.failures", { count: failures }), { tone: "harm" });
  if (failures === 3) faceDeath(ctx, "saves");
}
