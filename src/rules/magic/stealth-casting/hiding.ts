/** One check for each component of a spell, against the passive Perception of those who could notice it. */

import { figuresWithin, surroundings } from "../../core/space.ts";
import { modifier } from "../../engine/creature.ts";
import { byId, unique } from "../../engine/lists.ts";
import type { RollRequest } from "../../engine/questions.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Cast } from "../casts/casts.ts";
import { moveOn } from "../casts/stages.ts";
import { COMPONENTS, type Component } from "../spells.ts";
import type { StealthCasting } from "./stealth-casting.ts";

/** The skill that hides each component, the input that gives advantage, and the status that spares it notice. */
export const HIDING = {
  verbal: { skill: "ste", help: "amidNoise", misses: "deafened" },
  somatic: { skill: "ste", help: "amidMovement", misses: "blinded" },
  material: { skill: "slt", help: "behindCover", misses: "blinded" },
} as const;

/** The components that the ticked boxes help. */
export const helpedBy = (ticked: Record<string, unknown>): Component[] =>
  COMPONENTS.filter((component) => ticked[HIDING[component].help]);

const componentsOf = (cast: Cast) => COMPONENTS.filter((component) => cast.components.includes(component));

/** Intelligence does for the words where it is better than Stealth. Several watchers make no one DC. */
function checkFor(view: View, cast: Cast, component: Component): RollRequest & { type: "check" } {
  const { skill } = HIDING[component];
  const { ability, total } = view.read("stats").skills[skill]!;
  const by = component === "verbal" && modifier(view.creature, "int") > total ? null : { ability, skill };
  return { type: "check", dc: 0, advantage: !!cast.stealth?.includes(component), ...(by ?? { ability: "int" }) };
}

export function askHiding(ctx: Context<StealthCasting>, cast: Cast): void {
  if (!cast.stealth) return moveOn(ctx, cast);
  if (!componentsOf(cast).length) return judge(ctx, cast);
  for (const component of componentsOf(cast)) {
    const text = t(`stealthCasting.ask.${component}`, { spell: cast.name });
    ctx.ask(`hide-${component}`, { ref: cast.id, text, roll: checkFor(ctx, cast, component) });
  }
}

export function noteHiding(ctx: Context<StealthCasting>, cast: Cast, component: Component, total: number): void {
  const { skill } = checkFor(ctx, cast, component);
  cast.rolls.push({ id: component, total });
  ctx.note(t(`stealthCasting.rolled.${component}`, { check: skill ? t(`skill.${skill}`) : t("ability.int"), total }));
  if (componentsOf(cast).every((each) => byId(cast.rolls, each))) judge(ctx, cast);
}

/** The spell's targets, and all nearby who are not on the caster's side. */
function watchersOf(view: View<StealthCasting>, { targets }: Cast): View[] {
  const { uuid } = view.creature;
  const side = surroundings(view).own?.side;
  const near = figuresWithin(view, view.options.watcherRange).filter((figure) => figure.side !== side);
  return unique([...targets, ...near.map((figure) => figure.uuid)])
    .flatMap((each) => (each !== uuid && view.other(each)) || [])
    .filter(({ canAct }) => canAct);
}

function judge(ctx: Context<StealthCasting>, cast: Cast): void {
  const watchers = watchersOf(ctx, cast).map((watcher) => {
    const { passive } = watcher.read("stats").skills.prc!;
    const notices = (component: Component) =>
      byId(cast.rolls, component)!.total < passive && !watcher.creature.statuses.includes(HIDING[component].misses);
    return { ...watcher.creature, passive, aware: componentsOf(cast).some(notices) };
  });
  cast.unaware = watchers.flatMap(({ uuid, aware }) => (aware ? [] : uuid));
  const names = watchers.flatMap(({ name, aware, hidden }) => (aware && !hidden ? name : []));
  const args = { spell: cast.name, names };
  const seen = watchers.some(({ aware, npc }) => aware && !npc) && { public: t("stealthCasting.seen", { names }) };
  if (names.length) ctx.note(t("stealthCasting.noticed", args), { tone: "harm", ...seen });
  else ctx.note(t("stealthCasting.unnoticed", args), { tone: "good" });
  const list = watchers.map(({ name, passive, aware }) =>
    t(aware ? "stealthCasting.aware" : "stealthCasting.unaware", { name, passive }),
  );
  if (list.length) ctx.note(t("stealthCasting.watchers", { list }), { gmOnly: true });
  moveOn(ctx, cast);
}
