import { describeDamage, takeDamage } from "../core/damage.ts";
import { isKey } from "../core/profile.ts";
import { describeModifiers } from "../engine/describe.ts";
import { equipped, isDead, type Gear } from "../engine/creature.ts";
import type { Events } from "../engine/events.ts";
import { choice, number, type Fields } from "../engine/fields.ts";
import { copy } from "../engine/lists.ts";
import type { Row } from "../engine/panels.ts";
import type { Context, Rule, View } from "../engine/rule.ts";
import { t, type Text } from "../engine/text.ts";
import { gearAt, repairs } from "./repair.ts";
import {
  BROKEN_LEVEL,
  canWear,
  conditionName,
  gearState,
  inNotches,
  modifiersOf,
  notchLimit,
  options,
  repairsOwed,
  state,
  statusOf,
  type Durability,
} from "./wear.ts";

const QUALITIES = ["default", "0", "1", "2", "3"] as const;

export const durability: Rule<Durability> = {
  id: "durability",
  icon: "shield-halved",
  switch: {
    values: ["off", "levels", "notches"],
    presets: { standard: "levels", tactical: "levels", "old-school": "notches" },
  },
  options,
  ours: ["smithPercent", "partsPercent", "repairDc", "repairSuccesses"],
  presetOptions: { standard: { spareLevel: true } },
  slice: state,
  gearSlice: gearState,
  on: {
    hit(ctx, { critical, attack }) {
      if (!critical || attack === ctx.state.lastCritical) return;
      const gear = struck(ctx);
      if (!gear) return;
      ctx.state.lastCritical = attack;
      wear(ctx, gear, t("cause.critical"));
    },
    attackRolled: fumble,
    saveRolled(ctx, { ability, natural }) {
      if (natural !== 1 || inNotches(ctx) || (ability !== "str" && ability !== "dex")) return;
      const armor = equipped(ctx.creature, "armor");
      if (wearsInPlay(ctx, armor)) wear(ctx, armor, t("durability.fumbledSave", { save: t(`roll.save.${ability}`) }));
    },
    rest(ctx, { kind }) {
      if (kind !== "breath") ctx.state.worked = false;
    },
  },
  actions: {
    ...repairs,
    wear: {
      icon: "arrow-down",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!gearAt(view, id) && hasWearLeft(view, gearAt(view, id)!),
      run: (ctx, { target }) => wear(ctx, gearAt(ctx, target)!, t("card.byGm")),
    },
    setQuality: {
      icon: "gem",
      access: "gm",
      targeted: true,
      offered: (view, id) => !inNotches(view) && !!gearAt(view, id) && canWear(view, gearAt(view, id)!),
      inputs(view, id): Fields {
        const { quality, bonus, properties } = view.gearState(gearAt(view, id)!);
        return {
          quality: { ...choice(...QUALITIES), default: String(quality ?? "default") },
          materialBonus: number(bonus, 1, 3),
          properties: { type: "text", default: properties },
        };
      },
      run(ctx, { target, inputs: { quality, materialBonus, properties } }) {
        const chosen = { quality: quality === "default" ? null : Number(quality), bonus: materialBonus, properties };
        Object.assign(ctx.gearState(gearAt(ctx, target)!), chosen);
      },
    },
  },
  conditions: (view) =>
    view.creature.gear.flatMap((gear) => {
      const modifiers = gear.state.durability ? modifiersOf(view, gear) : [];
      if (!modifiers.length) return [];
      const name = t("durability.named", { item: gear.name, state: conditionName(view, gear) });
      return [{ id: `gear.${gear.id}`, name, icon: "shield-halved", modifiers }];
    }),
  panels(view) {
    const shown = view.creature.gear.filter(
      (gear) => canWear(view, gear) && (gear.equipped || repairsOwed(view, gear)),
    );
    const rows = shown.map((gear) => rowFor(view, gear));
    return [{ title: t("durability.title"), rows, ...(!rows.length && { summary: t("durability.none") }) }];
  },
  gearPanel(view, gear) {
    if (!canWear(view, gear)) return undefined;
    const { level, notches } = statusOf(view, gear);
    const summary = inNotches(view)
      ? t("durability.state.notches", { count: notches })
      : t("durability.level", { level });
    return { title: t("durability.condition"), summary, rows: [rowFor(view, gear)], plain: true };
  },
};

function rowFor(view: View<Durability>, gear: Gear): Row {
  const { level, broken } = statusOf(view, gear);
  const { properties, progress } = view.gearState(gear);
  const owed = repairsOwed(view, gear);
  const tags = describeModifiers(modifiersOf(view, { ...gear, equipped: !broken }));
  if (gear.kind === "weapon" && level < 0 && !broken) tags.push(t("durability.backfires"));
  if (owed && !(broken && inNotches(view))) tags.push(t("durability.owed", { count: owed }));
  if (progress !== null) tags.push(t("durability.successes", { done: progress, needed: view.options.repairSuccesses }));
  return {
    target: gear.id,
    name: gear.name,
    icon: { weapon: "gavel", shield: "shield-halved" }[gear.kind as string] ?? "shirt",
    tone: broken || level < 0 || (owed && inNotches(view)) ? "harm" : "plain",
    value: conditionName(view, gear),
    ...(level >= 2 && properties && { detail: properties }),
    tags,
  };
}

function hasWearLeft(view: View<Durability>, gear: Gear): boolean {
  const { broken, notches } = statusOf(view, gear);
  return canWear(view, gear) && gear.quantity > 0 && !broken && notches < notchLimit(gear);
}

function wearsInPlay(view: View<Durability>, gear: Gear | undefined): gear is Gear {
  const { magicWears, npcGearWears } = view.options;
  if (!gear || isDead(view.creature) || !(npcGearWears || isKey(view))) return false;
  return (magicWears || !gear.magical) && hasWearLeft(view, gear);
}

/** What a critical hit lands on. Under notches the shield takes one in four. */
function struck(ctx: Context<Durability>): Gear | undefined {
  const [armor, shield] = [
    equipped(ctx.creature, "armor"),
    inNotches(ctx) ? equipped(ctx.creature, "shield") : undefined,
  ];
  if (!wearsInPlay(ctx, armor) && !wearsInPlay(ctx, shield)) return undefined;
  const gear = armor && shield ? (ctx.roll("1d4") === 4 ? shield : armor) : (armor ?? shield);
  return wearsInPlay(ctx, gear) ? gear : undefined;
}

function fumble(ctx: Context<Durability>, { gear: id, natural, damage, modifier, turn }: Events["attackRolled"]): void {
  const weapon = gearAt(ctx, id);
  if (natural !== 1 || weapon?.kind !== "weapon" || !canWear(ctx, weapon)) return;
  const { level, broken } = statusOf(ctx, weapon);
  if (wearsInPlay(ctx, weapon)) wear(ctx, weapon, t("durability.fumbledAttack"));
  if (level >= 0 || broken) return;
  const rolled =
    level === -1
      ? damage.map(({ formula, type }) => ({ type, value: ctx.consult("roll", { type: "dice", formula }).total }))
      : [{ type: damage[0]?.type ?? "", value: modifier }];
  const parts = rolled.filter(({ value }) => value > 0);
  const hit = takeDamage(ctx, parts, turn);
  if (!hit.amount) return;
  const detail = t("durability.backfired", { item: weapon.name });
  ctx.note(t("durability.selfDamage", { damage: describeDamage([hit]) }), { detail, tone: "harm" });
  ctx.emit("hit", hit);
}

function wear(ctx: Context<Durability>, stack: Gear, detail: Text): void {
  if (!ctx.announce("wear", { itemId: stack.id })) return;
  const gear = onePiece(ctx, stack);
  const { marks, notches } = ctx.gearState(gear);
  if (inNotches(ctx)) notches.push({ id: ctx.id() });
  else marks.push({ id: ctx.id(), extra: false });
  const { level, broken } = statusOf(ctx, gear);
  if (broken) {
    gear.equipped = false;
    for (let owed = level; !inNotches(ctx) && owed > BROKEN_LEVEL; owed--) marks.push({ id: ctx.id(), extra: true });
  }
  const effects = describeModifiers(modifiersOf(ctx, gear));
  const args = { item: gear.name, state: conditionName(ctx, gear), effects };
  const key = broken ? "durability.broke" : effects.length ? "durability.wornTo" : "durability.worn";
  ctx.note(t(key, args), {
    detail,
    tone: "harm",
    public: t(broken ? "durability.brokePublic" : "durability.wornPublic"),
  });
}

/** Wear on a stack splits one piece off. Of a stack of armor, that piece is the one being worn. */
function onePiece(ctx: Context<Durability>, stack: Gear): Gear {
  if (stack.quantity <= 1) return stack;
  const piece = { ...copy(stack), id: ctx.id(), quantity: 1, splitFrom: stack.id };
  stack.quantity--;
  if (stack.kind !== "weapon") stack.equipped = false;
  ctx.creature.gear.push(piece);
  return piece;
}
