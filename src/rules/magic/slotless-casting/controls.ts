import { cannotPay } from "../../core/results.ts";
import { byId } from "../../engine/lists.ts";
import { hear } from "../../engine/rule.ts";
import type { Context, Controls, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { GOLD, money } from "../../engine/units.ts";
import { castPaid } from "../casts/stages.ts";
import { pouchesOf } from "../spells.ts";
import { castingLevel, componentsLeft, drawsOnPouch, isSlotless, leftIn, memoryOf, POUCH_SPELLS } from "./memory.ts";
import type { Slotless } from "./slotless-casting.ts";

const POUCH_PRICE = 25 * GOLD;

/** From this many spells left, each one is remarked on. */
const RUNNING_LOW = 2;

function draw(ctx: Context<Slotless>): void {
  const { state } = ctx;
  const pouches = pouchesOf(ctx);
  const pouch = pouches.find((each) => leftIn(ctx, each));
  const drawn = byId(state.drawn, pouch?.id);
  if (drawn) drawn.count++;
  else if (pouch) state.drawn = [...state.drawn.filter(({ id }) => byId(pouches, id)), { id: pouch.id, count: 1 }];
  else state.bought = Math.max(0, state.bought - 1);
  const count = componentsLeft(ctx);
  if (count <= RUNNING_LOW) ctx.note(t("slotless.runningLow", { count }), { tone: "warning" });
}

const isCaster = (view: View) => isSlotless(view) && view.creature.spells.length > 0;

export const controls: Controls<Slotless> = {
  hears: [
    hear(castPaid, (ctx, { cast }) => {
      const spell = byId(ctx.read("magic").spells, cast.item);
      if (spell && drawsOnPouch(ctx, spell)) draw(ctx);
    }),
  ],
  actions: {
    buyComponents: {
      icon: "coins",
      access: "owner",
      label: () => ({ price: money(POUCH_PRICE) }),
      offered: (view) => isCaster(view) && !view.creature.npc,
      refusal: (view) => cannotPay(view, POUCH_PRICE),
      run(ctx) {
        ctx.creature.vitals.copper -= POUCH_PRICE;
        ctx.state.bought += POUCH_SPELLS;
        const detail = t("slotless.left", { count: componentsLeft(ctx) });
        ctx.note(t("slotless.bought", { price: money(POUCH_PRICE) }), { detail, tone: "good" });
      },
    },
  },
  panels(view) {
    if (!isCaster(view)) return [];
    const stats = [{ label: t("slotless.level"), value: String(castingLevel(view)), detail: t("slotless.levelHint") }];
    if (!view.creature.npc) {
      const [{ count, limit, working }, left] = [memoryOf(view), componentsLeft(view)];
      stats.push(
        { label: t("slotless.memorized"), value: `${count} / ${limit}`, detail: working },
        { label: t("slotless.components"), value: String(left), detail: t("slotless.componentsHint") },
      );
    }
    return [{ title: t("rule.slotless-casting.name"), stats }];
  },
};
