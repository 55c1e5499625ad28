import { failDeathSaves, stabilize } from "../../core/death.ts";
import { saveResult } from "../../core/results.ts";
import { equipped, setStatus } from "../../engine/creature.ts";
import { byId, clamp, without } from "../../engine/lists.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { DEATH_INJURIES, injuryName } from "./death-injuries.ts";
import { wake } from "./events.ts";
import { isDown, isStable, type Dying } from "./state.ts";

const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

export const prompts: Record<string, (ctx: Context<Dying>, answer: Answer) => void> = {
  "death-save"(ctx, answer) {
    const { vitals } = ctx.creature;
    const detail = saveResult("death", answer);
    if (!isDown(ctx) || isStable(ctx)) return ctx.note(t("dying.needless"));
    if (answer.natural === 1 || (!answer.passed && answer.natural !== 20)) {
      ctx.note(t("dying.slips"), { detail, tone: "harm", follow: "" });
      return failDeathSaves(ctx, answer.natural === 1 ? 2 : 1);
    }
    if (answer.natural === 20) return (ctx.note(t("dying.natural20"), { detail, tone: "good" }), wake(ctx));
    if (++vitals.deathSuccesses >= 3) stabilize(ctx, detail);
    else ctx.note(t("dying.successes", { count: vitals.deathSuccesses }), { detail, tone: "good", follow: "" });
  },
  "death-injury": (ctx, { total }) => giveInjury(ctx, total),
  strain(ctx, answer) {
    const { ref } = answer;
    const detail = saveResult(byId(DEATH_INJURIES, ref)?.strain?.ability ?? "con", answer);
    if (answer.passed) return ctx.note(t("deathInjury.bears", { name: injuryName(ref) }), { detail, tone: "good" });
    const text = giveWay(ctx, ref);
    ctx.note(text, { detail, tone: "harm", public: text });
  },
};

function giveWay(ctx: Context<Dying>, id: string): Text {
  if (id === "brokenLeg") return (setStatus(ctx.creature, "prone", true), t("deathInjury.falls"));
  if (id === "disoriented")
    return t("deathInjury.strays", { direction: t(`direction.${DIRECTIONS[ctx.roll("1d8") - 1]}`) });
  if (id !== "hurtArm") return (ctx.emit("actLost", { act: "action" }), t("deathInjury.losesAction"));
  const weapon = byId(ctx.creature.gear, ctx.state.inHand);
  if (!weapon || weapon.natural) return t("deathInjury.dropsSomething");
  weapon.equipped = false;
  return t("deathInjury.drops", { item: weapon.name });
}

/** Armor and bleeding go to the rules for those, where they are on. The same injury twice starts over. */
export function giveInjury(ctx: Context<Dying>, rolled: number): void {
  const rowAt = (total: number) => DEATH_INJURIES[clamp(total, 1, DEATH_INJURIES.length) - 1]!;
  while (rowAt(rolled).id === "armor" && !equipped(ctx.creature, "armor")) rolled = ctx.roll("1d12");
  const { id, ends } = rowAt(rolled);
  const [name, about] = [injuryName(id), t(`deathInjury.row.${id}.text`)];
  const text = t("deathInjury.gained", { name, rolled });
  const elsewhere = (id === "armor" && ctx.answers("wearArmor")) || (id === "bleeding" && ctx.answers("bleed"));
  const detail = elsewhere ? about : t("deathInjury.about", { about, ends: t(`deathInjury.ends.${ends.id}`) });
  ctx.note(text, { detail, tone: "harm", public: name });
  const injury = { id, since: ctx.now, days: 0, rested: false, healed: false };
  if (!elsewhere) ctx.state.injuries = [...without(ctx.state.injuries, id), injury];
  else if (id === "armor") ctx.emit("wearArmor", { cause: name });
  else ctx.emit("bleed", { source: ctx.id() });
}
