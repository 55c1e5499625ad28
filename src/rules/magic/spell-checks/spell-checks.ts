/** Spell checks: every spell but a cantrip takes a roll, against 12 plus its level (`dc`) or against 10 (`flat`). */

import { oneOf } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import { defineRule, hear, withInputs, type View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { aboutCast, atStage, castPaid, READY } from "../casts/stages.ts";
import { castOf, forget } from "../casts/state.ts";
import { rollMishap } from "../mishap.ts";
import {
  restFromSpells,
  setSpellExhaustion,
  spellExhaustionMeter,
  spellExhaustionOf,
  spellExhaustionPenalties,
} from "../spell-exhaustion.ts";
import { takeBoon, unlock } from "./boons.ts";
import { askCheck, forgoBlood, judge, payBlood } from "./check.ts";
import { limitResurrection, raised, resurrect, rise } from "./resurrection.ts";
import { castsByDc, options, SPELL_CHECKS, state, type SpellChecks } from "./state.ts";

declare module "../../engine/facts.ts" {
  interface Facts {
    /** Whether the creature's cantrips keep their first dice at every level. */
    steadyCantrips: boolean;
  }
}

const lockedSpells = (view: View<SpellChecks>) => (castsByDc(view) ? view.state.locked : []);

const mayUnlock = (view: View<SpellChecks>) => view.state.unlocks > 0 && lockedSpells(view).length > 0;

export const spellChecks = defineRule({
  id: SPELL_CHECKS.id,
  icon: "wand-sparkles",
  switch: { values: ["off", "dc", "flat"], presets: { tactical: "dc", "old-school": "flat" } },
  options,
  state,
  queries: {
    facts: { steadyCantrips: castsByDc },
    modifiers: spellExhaustionPenalties,
    limitHealing: limitResurrection,
  },
  on: {
    turnStart: (ctx) => forgoBlood(ctx),
    rest(ctx, rest) {
      forgoBlood(ctx);
      restFromSpells(ctx, rest);
      const spells = ctx.state.locked.map(({ name }) => name);
      if (rest.kind !== "long" || !spells.length) return;
      Object.assign(ctx.state, state.initial());
      ctx.note(t("spellChecks.unlocked", { spells }), { tone: "good" });
    },
  },
  messages: [
    hear(castPaid, (ctx, { cast }) => forgoBlood(ctx, castOf(ctx, cast.id))),
    atStage("spell-checks", askCheck),
    atStage(READY, resurrect),
    hear(raised, rise),
  ],
  prompts: {
    "spell-check": aboutCast(judge),
    "spell-boon": aboutCast((ctx, cast, { choice }) => takeBoon(ctx, cast, choice)),
    "blood-magic": aboutCast((ctx, cast, { choice }) => (choice === "payBlood" ? payBlood : forget)(ctx, cast)),
    "mishap-offer": aboutCast((ctx, cast, { choice }) => {
      if (choice === "rollMishap") rollMishap(ctx, cast);
      forget(ctx, cast);
    }),
  },
  actions: {
    chooseUnlock: withInputs({
      icon: "lock-open",
      access: "owner",
      card: "each",
      offered: mayUnlock,
      inputs: ({ state: { locked } }) => ({ lockedSpell: oneOf(locked, locked.at(-1)?.id) }),
      run(ctx, { inputs }) {
        ctx.state.unlocks--;
        unlock(ctx, inputs.lockedSpell);
      },
    }),
    unlockSpell: {
      icon: "lock-open",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(lockedSpells(view), id),
      run: (ctx, { target }) => unlock(ctx, target),
    },
    setSpellExhaustion,
  },
  display: {
    page: "tactics",
    follow: (view) => (mayUnlock(view) ? t("spellChecks.mayUnlock", { count: view.state.unlocks }) : undefined),
    panels(view) {
      if (!view.creature.spells.length && !spellExhaustionOf(view)) return [];
      const value = t("spellChecks.untilRest");
      const rows = lockedSpells(view).map(({ id, name }) => ({ target: id, name, icon: "lock", value }));
      return [{ title: t("rule.spell-checks.name"), ...spellExhaustionMeter(view), rows }];
    },
  },
});
