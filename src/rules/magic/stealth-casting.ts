/** Casting unnoticed: one check for each component of a spell, against the passive Perception of those nearby. */

import * as v from "valibot";
import { figuresWithin, surroundings } from "../core/space.ts";
import { modifier } from "../engine/creature.ts";
import { flag, number, ours } from "../engine/fields.ts";
import { byId, unique } from "../engine/lists.ts";
import type { RollRequest } from "../engine/questions.ts";
import { defineRule, hear, onIn, withInputs, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t } from "../engine/text.ts";
import { aboutCast, atStage, castPaid, moveOn } from "./casts/stages.ts";
import type { Cast } from "./casts/state.ts";
import { COMPONENTS, type Component } from "./spells.ts";

/** For each component: the skill that hides it, the input that gives advantage, and the status of one who misses it. */
export const HIDING = {
  verbal: { skill: "ste", help: "amidNoise", misses: "deafened" },
  somatic: { skill: "ste", help: "amidMovement", misses: "blinded" },
  material: { skill: "slt", help: "behindCover", misses: "blinded" },
} as const;

const options = ours({ watcherRange: number(60, 5, 1000) });

/** While `armed`, the next spell is cast unnoticed, with advantage on hiding the components in `helped`. */
const state = slice({ armed: v.boolean(), helped: listOf({}) }, () => ({ armed: false, helped: [] }));

type StealthCasting = ShapeOf<{ state: typeof state; options: typeof options; prompts: `hide-${Component}` }>;

export const stealthCasting = defineRule({
  id: "stealth-casting",
  icon: "user-secret",
  switch: onIn("tactical"),
  options,
  state,
  messages: [hear(castPaid, disarm), atStage("stealth-casting", askHiding)],
  prompts: {
    "hide-verbal": hiding("verbal"),
    "hide-somatic": hiding("somatic"),
    "hide-material": hiding("material"),
  },
  actions: {
    castUnnoticed: withInputs({
      icon: "user-secret",
      access: "owner",
      inputs: () => Object.fromEntries(Object.values(HIDING).map(({ help }) => [help, flag(false)])),
      refusal: ({ creature: { name, spells } }) => (spells.length ? undefined : t("casts.noSpells", { name })),
      run(ctx, { inputs }) {
        Object.assign(ctx.state, { armed: true, helped: helpedBy(inputs).map((id) => ({ id })) });
        ctx.note(t("stealthCasting.armed"));
      },
    }),
    castOpenly: {
      icon: "xmark",
      access: "owner",
      targeted: true,
      offered: ({ state }) => state.armed,
      run(ctx) {
        disarm(ctx);
        ctx.note(t("stealthCasting.disarmed"));
      },
    },
  },
  display: {
    page: "tactics",
    panels({ creature, state }) {
      const tags = COMPONENTS.flatMap((each) =>
        state.helped.some(({ id }) => id === each) ? t(`input.${HIDING[each].help}`) : [],
      );
      const rows = state.armed ? [{ target: "next", name: t("stealthCasting.armed"), tags }] : [];
      return creature.spells.length ? [{ title: t("rule.stealth-casting.name"), rows }] : [];
    },
  },
});

function disarm(ctx: Context<StealthCasting>): void {
  Object.assign(ctx.state, { armed: false, helped: [] });
}

/** The components that are hidden with advantage, given which boxes are ticked. */
export const helpedBy = (ticked: Record<string, unknown>): Component[] =>
  COMPONENTS.filter((component) => ticked[HIDING[component].help]);

const componentsOf = (cast: Cast) => COMPONENTS.filter((component) => cast.components.includes(component));

/** Intelligence hides the words where it is better than Stealth. There is no DC, since each watcher has its own. */
function checkFor(view: View, cast: Cast, component: Component): RollRequest & { type: "check" } {
  const { skill } = HIDING[component];
  const stats = view.read("stats").skills[skill];
  const check = { type: "check", dc: 0, advantage: !!cast.stealth?.includes(component) } as const;
  const usesSkill = stats && (component !== "verbal" || stats.total >= modifier(view.creature, "int"));
  return usesSkill ? { ...check, ability: stats.ability, skill } : { ...check, ability: "int" };
}

function askHiding(ctx: Context<StealthCasting>, cast: Cast): void {
  if (!cast.stealth) return moveOn(ctx, cast);
  if (!componentsOf(cast).length) return judge(ctx, cast);
  for (const component of componentsOf(cast)) {
    const text = t(`stealthCasting.ask.${component}`, { spell: cast.name });
    ctx.ask(`hide-${component}`, { ref: cast.id, text, roll: checkFor(ctx, cast, component) });
  }
}

/** Handles the check for one component. The spell is judged once every component has been rolled for. */
function hiding(component: Component) {
  return aboutCast<StealthCasting>((ctx, cast, { total }) => {
    const { skill } = checkFor(ctx, cast, component);
    cast.rolls.push({ id: component, total });
    ctx.note(t(`stealthCasting.rolled.${component}`, { check: skill ? t(`skill.${skill}`) : t("ability.int"), total }));
    if (componentsOf(cast).every((each) => byId(cast.rolls, each))) judge(ctx, cast);
  });
}

/** Those who could notice a spell: its targets, and everyone nearby who is not on the caster's side. */
function watchersOf(view: View<StealthCasting>, { targets }: Cast): View[] {
  const { uuid } = view.creature;
  const side = surroundings(view).own?.side;
  const near = figuresWithin(view, view.options.watcherRange).filter((figure) => figure.side !== side);
  return unique([...targets, ...near.map((figure) => figure.uuid)])
    .flatMap((each) => (each !== uuid && view.other(each)) || [])
    .filter(({ canAct }) => canAct);
}

/** Works out who noticed the spell. Only the GM is shown their passive scores. */
function judge(ctx: Context<StealthCasting>, cast: Cast): void {
  const watchers = watchersOf(ctx, cast).map((watcher) => {
    const passive = watcher.read("stats").skills.prc?.passive ?? 0;
    const notices = (component: Component) =>
      (byId(cast.rolls, component)?.total ?? 0) < passive &&
      !watcher.creature.statuses.includes(HIDING[component].misses);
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
