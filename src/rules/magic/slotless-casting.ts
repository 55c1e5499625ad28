/** Casting without spell slots: a caster memorizes a limited number of spells, and uses up components instead. */

import * as v from "valibot";
import { casterLevelUnder } from "../core/casting.ts";
import { isAffected } from "../core/profile.ts";
import { cannotPay } from "../core/results.ts";
import type { Fields } from "../engine/fields.ts";
import { byId, sum } from "../engine/lists.ts";
import { defineRule, hear, onIn, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t, type Text } from "../engine/text.ts";
import { GOLD, money } from "../engine/units.ts";
import { castPaid } from "./casts/stages.ts";
import { pouchesOf, type Spell, type Stack } from "./spells.ts";

const HIGHEST_LEVEL = 9;

/** How many spells one component pouch is good for. */
const POUCH_SPELLS = 10;
const POUCH_PRICE = 25 * GOLD;

/** The card warns a caster who has components for this many spells or fewer. */
const RUNNING_LOW = 2;

const state = slice(
  {
    /** How many spells each pouch has supplied, by item id. */
    drawn: listOf({ count: v.number() }),
    /** How many spells' worth of components were bought with this rule's button. No item stands for them. */
    bought: v.number(),
  },
  () => ({ drawn: [], bought: 0 }),
);

const options = {
  divineClasses: { type: "list", default: ["cleric", "druid", "paladin", "ranger"] },
} satisfies Fields;

type Slotless = ShapeOf<{ state: typeof state; options: typeof options }>;

export const slotlessCasting = defineRule({
  id: "slotless-casting",
  icon: "book-open",
  switch: onIn("old-school"),
  options,
  state,
  messages: [
    hear(castPaid, (ctx, { cast }) => {
      const spell = byId(ctx.read("magic").spells, cast.item);
      if (spell && drawsOnPouch(ctx, spell)) drawComponents(ctx);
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
  display: {
    page: "tactics",
    panels(view) {
      if (!isCaster(view)) return [];
      const stats = [
        { label: t("slotless.level"), value: String(castingLevel(view)), detail: t("slotless.levelHint") },
      ];
      if (!view.creature.npc) {
        const [{ count, limit, working }, left] = [memoryOf(view), componentsLeft(view)];
        stats.push(
          { label: t("slotless.memorized"), value: `${count} / ${limit}`, detail: working },
          { label: t("slotless.components"), value: String(left), detail: t("slotless.componentsHint") },
        );
      }
      return [{ title: t("rule.slotless-casting.name"), stats }];
    },
  },
});

export const isSlotless = (view: View): boolean => view.isOn(slotlessCasting.id) && isAffected(view);

const isCaster = (view: View): boolean => isSlotless(view) && view.creature.spells.length > 0;

/** The highest level of spell that the creature may cast, which is also the level at which it casts every spell. */
export const castingLevel = (view: View): number =>
  Math.min(HIGHEST_LEVEL, casterLevelUnder(view.creature, view.modifierGroups()));

/** How many spells are memorized, and how many may be. The class with most levels decides between divine and arcane. */
export function memoryOf(view: View): { count: number; limit: number; working: Text } {
  const { spells, classes } = view.read("magic");
  const [main] = classes.toSorted((a, b) => b.levels - a.levels);
  const divine = view.of(slotlessCasting).options.divineClasses.includes(main?.identifier ?? "");
  const { level } = view.creature;
  return {
    count: spells.filter(({ slotted, prepared }) => slotted && prepared === "yes").length,
    limit: divine ? level + 2 : level * 2,
    working: t(divine ? "slotless.divine" : "slotless.arcane", { level }),
  };
}

/** The reason why this spell cannot be marked as prepared. */
export function memorizeRefusal(view: View, spell: Spell): Text | undefined {
  if (!isSlotless(view) || view.creature.npc || !spell.slotted || spell.prepared === "yes") return undefined;
  const { count, limit, working } = memoryOf(view);
  const args = { name: view.creature.name, spell: spell.name, limit, working };
  return count >= limit ? t("slotless.memoryFull", args) : undefined;
}

const leftIn = (view: View, { id, quantity }: Stack): number =>
  Math.max(0, quantity * POUCH_SPELLS - (byId(view.of(slotlessCasting).state.drawn, id)?.count ?? 0));

export const componentsLeft = (view: View): number =>
  view.of(slotlessCasting).state.bought + sum(pouchesOf(view), (pouch) => leftIn(view, pouch));

const drawsOnPouch = (view: View, { components, priced }: Spell): boolean =>
  isSlotless(view) && !view.creature.npc && components.includes("material") && !priced;

/** Takes one spell's components from the first pouch that has any left, or else from those that were bought. */
function drawComponents(ctx: Context<Slotless>): void {
  const pouches = pouchesOf(ctx);
  const pouch = pouches.find((each) => leftIn(ctx, each));
  const drawn = byId(ctx.state.drawn, pouch?.id);
  if (drawn) drawn.count++;
  else if (pouch)
    ctx.state.drawn = [...ctx.state.drawn.filter(({ id }) => byId(pouches, id)), { id: pouch.id, count: 1 }];
  else ctx.state.bought = Math.max(0, ctx.state.bought - 1);
  const count = componentsLeft(ctx);
  if (count <= RUNNING_LOW) ctx.note(t("slotless.runningLow", { count }), { tone: "warning" });
}

function memoryRefusal(view: View, spell: Spell): Text | undefined {
  const { name, npc } = view.creature;
  const [args, highest] = [{ name, spell: spell.name }, castingLevel(view)];
  if (spell.level > highest) return t("slotless.tooHigh", { ...args, level: spell.level, highest });
  if (npc || spell.ritual || spell.prepared === "always") return undefined;
  if (spell.prepared === "no") return t("slotless.notMemorized", args);
  const memory = memoryOf(view);
  return memory.count > memory.limit ? t("slotless.tooMany", { name, ...memory }) : undefined;
}

/** The reason why this rule forbids casting the spell. */
export function slotlessRefusal(view: View, spell: Spell): Text | undefined {
  const refusal = isSlotless(view) && spell.slotted ? memoryRefusal(view, spell) : undefined;
  if (refusal || !drawsOnPouch(view, spell) || componentsLeft(view)) return refusal;
  return t("slotless.noPouch", { name: view.creature.name, spell: spell.name });
}
