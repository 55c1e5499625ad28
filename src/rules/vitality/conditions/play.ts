import { AILMENTS } from "../../core/ailments.ts";
import { isAtRisk } from "../../core/profile.ts";
import { status } from "../../engine/modifiers.ts";
import type { Context, Play, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { ailmentName, ailmentsOf, DEFAULT_DC, givenTo, has, held, state, type Conditions } from "./state.ts";

const burning = (view: View<Conditions>) =>
  has(view, "owBurned") ? t("conditions.blocksHealing", { name: view.creature.name }) : undefined;

export const play: Play<Conditions> = {
  slice: state,
  on: {
    hit(ctx, { parts, dc }) {
      const { airborne, immunities } = ctx.creature;
      if (parts.some(({ type }) => type === "lightning") && !airborne && !immunities.includes("lightning")) {
        offer(ctx, "owShocked", dc ?? DEFAULT_DC);
      }
    },
  },
  toggles: Object.fromEntries(
    Object.entries(AILMENTS).map(([id, { secret }]) => [
      id,
      secret ? { on: "markDead", off: "markDead" } : { on: "addCondition", off: "removeCondition", owners: true },
    ]),
  ),
  facts: { ailments: ailmentsOf, unhealable: burning, noTempHp: burning },
  conditions: (view) =>
    ailmentsOf(view).flatMap((id) => {
      const { icon, modifiers, secret } = AILMENTS[id]!;
      return secret
        ? []
        : {
            id,
            name: ailmentName(id),
            icon,
            modifiers: held(view, id) && !givenTo(view).includes(id) ? [status(id), ...modifiers] : modifiers,
          };
    }),
  limitHealing(view, { amount, least = amount, by }) {
    const { name, vitals } = view.creature;
    if (has(view, "owBurned")) return { amount: 0, reason: burning(view) };
    const doomed = has(view, "owDoomed") ? Math.min(amount, least) : amount;
    const room = by === "rest" && has(view, "owGrave") ? roomToHalf(view, vitals.hp) : Infinity;
    if (room < doomed) return { amount: room, reason: t("conditions.onlyHalf", { name }) };
    return doomed < amount ? { amount: doomed, reason: t("conditions.least", { name, amount: doomed }) } : undefined;
  },
  limitRest: (view, _, { hitDice }) => (has(view, "owGrave") ? { hitDice: hitDice / 2 } : undefined),
  controls: () => import("./controls.ts"),
};

const roomToHalf = (view: View, hp: number) =>
  Math.max(0, Math.floor(view.maxHp / 2) - hp + (view.fact("deficit") ?? 0));

/** A newer offer replaces an older one. */
export function offer(ctx: Context<Conditions>, id: string, dc: number): void {
  if (!isAtRisk(ctx) || has(ctx, id)) return;
  withdrawOffers(ctx, [id]);
  ctx.state.offers.push({ id, dc });
  const text = t(`conditions.offer.${id}`, { name: ctx.creature.name, dc });
  ctx.ask("condition-offer", { ref: id, text, choices: ["askSave", "letPass"], gm: true });
}

export function withdrawOffers(ctx: Context<Conditions>, ids = ctx.state.offers.map(({ id }) => id)): void {
  for (const id of ids) ctx.withdraw("condition-offer", id);
  ctx.state.offers = ctx.state.offers.filter(({ id }) => !ids.includes(id));
}
