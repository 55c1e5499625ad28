import { defer } from "../../core/defer.ts";
import { knowsCraft } from "../../core/trades.ts";
import type { Gear } from "../../engine/creature.ts";
import { describeModifiers } from "../../engine/describe.ts";
import type { Events } from "../../engine/events.ts";
import { byId } from "../../engine/lists.ts";
import type { Context, Play } from "../../engine/rule.ts";
import { signed, t } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import { apparent, craftOf, gradeName, gradeOf, isPrestige, modifiersOf, saveDcChange, worthOf } from "./quality.ts";
import { CRAFT_DAYS, CRAFT_FAULT, CRAFT_REST, gearState, state, type Crafting } from "./state.ts";

const isGraded = (gear: Gear | undefined, grade: string): gear is Gear => gradeOf(gear?.state.crafting) === grade;

/** False if a masterwork is spared. */
function shrug(ctx: Context<Crafting>, { gear: id, cause }: Events["wearing"]): boolean {
  const gear = byId(ctx.creature.gear, id);
  if (!isGraded(gear, "masterwork") || ctx.roll("1d20") <= 10) return true;
  ctx.note(t("crafting.shrugs", { item: gear.name }), { detail: cause, tone: "good" });
  return false;
}

export const play: Play<Crafting> = {
  slice: state,
  gearSlice: gearState,
  before: { wearing: shrug },
  on: {
    attackRolled(ctx, { gear, natural }) {
      const weapon = byId(ctx.creature.gear, gear);
      if (natural <= 4 && isGraded(weapon, "shoddy") && weapon.kind === "weapon")
        defer(ctx, CRAFT_FAULT, { gear, natural, breaks: natural === 1 });
    },
    hit(ctx, { critical, natural = critical ? 20 : 0, attack }) {
      if (natural < 16 || attack === ctx.state.lastBlow) return;
      const worn = ctx.creature.gear.filter((gear) => gear.equipped && gear.ac && isGraded(gear, "shoddy"));
      if (worn.length) ctx.state.lastBlow = attack;
      for (const { id } of worn) defer(ctx, CRAFT_FAULT, { gear: id, natural, breaks: natural === 20 });
    },
    rest(ctx, { kind, downtime }) {
      if (kind === "breath" || downtime) return;
      ctx.state.worked = false;
      if (ctx.state.projects.length) defer(ctx, CRAFT_REST, {});
    },
    passDays(ctx, { days }) {
      ctx.state.worked = false;
      if (ctx.state.projects.length || ctx.state.job) defer(ctx, CRAFT_DAYS, { days });
    },
  },
  conditions: (view) =>
    view.creature.gear.flatMap((gear) => {
      const modifiers = gear.state.crafting ? modifiersOf(gear, gradeOf(gear.state.crafting)) : [];
      if (!modifiers.length) return [];
      const name = t("crafting.named", { item: gear.name });
      return [{ id: `gear.${gear.id}`, name, icon: "hammer", modifiers }];
    }),
  gearNumbers(view, gear) {
    const made = view.gearState(gear);
    const price = worthOf(view, gear.price, apparent(made));
    return { name: t("crafting.workmanship"), price, dc: saveDcChange(gradeOf(made)) };
  },
  gearPanel(view, gear) {
    const made = view.gearState(gear);
    if (gear.natural || !(made.craft || gear.ac || gear.kind === "weapon")) return undefined;
    const seen = apparent(made);
    const [grade, dc] = [gradeOf(seen), saveDcChange(gradeOf(seen))];
    const tags = [
      ...describeModifiers(modifiersOf({ ...gear, equipped: true }, grade)),
      dc && gear.kind === "other" && t("crafting.saveDc", { dc: signed(dc) }),
      seen.defects && t("crafting.defects", { count: seen.defects }),
      seen.defects && seen.permanent && t("crafting.permanent", { count: seen.permanent }),
      isPrestige(view, gear.price, seen) && t("crafting.prestige"),
    ].filter((tag) => !!tag);
    const detail = t("crafting.worth", { base: money(gear.price), price: money(worthOf(view, gear.price, seen)) });
    const rows = [{ target: gear.id, name: gear.name, icon: "hammer", value: gradeName(seen), detail, tags }];
    const gmOnly = made.maker !== view.creature.uuid && !knowsCraft(view, craftOf(view, gear));
    return { title: t("crafting.workmanship"), rows, plain: true, gmOnly };
  },
  controls: () => import("./controls.ts"),
};
