import { byId } from "../../engine/lists.ts";
import { hear } from "../../engine/rule.ts";
import type { Controls, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { forget } from "../casts/casts.ts";
import { about, atStage, castOf, castPaid, READY } from "../casts/stages.ts";
import { rollMishap, setSpellExhaustion, spellExhaustionMeter } from "../mishap.ts";
import { spellExhaustionOf } from "../spell-exhaustion.ts";
import { takeBoon, unlock } from "./boons.ts";
import { askCheck, judge, payBlood } from "./check.ts";
import { castsByDc, forgoBlood } from "./play.ts";
import { raised, resurrect, rise } from "./resurrection.ts";
import type { SpellChecks } from "./spell-checks.ts";

const lockedSpells = (view: View<SpellChecks>) => (castsByDc(view) ? view.state.locked : []);

const mayUnlock = (view: View<SpellChecks>) => view.state.unlocks > 0 && lockedSpells(view).length > 0;

export const controls: Controls<SpellChecks> = {
  hears: [
    hear(castPaid, (ctx, { cast }) => forgoBlood(ctx, castOf(ctx, cast.id))),
    atStage("spell-checks", askCheck),
    atStage(READY, resurrect),
    hear(raised, rise),
  ],
  prompts: {
    "spell-check": about(judge),
    "spell-boon": about((ctx, cast, { choice }) => takeBoon(ctx, cast, choice)),
    "blood-magic": about((ctx, cast, { choice }) => (choice === "payBlood" ? payBlood : forget)(ctx, cast)),
    "mishap-offer": about((ctx, cast, { choice }) => {
      if (choice === "rollMishap") rollMishap(ctx, cast);
      forget(ctx, cast);
    }),
  },
  actions: {
    chooseUnlock: {
      icon: "lock-open",
      access: "owner",
      card: "each",
      offered: mayUnlock,
      inputs({ state: { locked } }) {
        const [choices, name] = [locked.map(({ id }) => id), (id: string) => byId(locked, id)!.name];
        return { lockedSpell: { type: "choice", default: choices.at(-1) ?? "", choices, name } };
      },
      run(ctx, { inputs }) {
        ctx.state.unlocks--;
        unlock(ctx, inputs.lockedSpell as string);
      },
    },
    unlockSpell: {
      icon: "lock-open",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(lockedSpells(view), id),
      run: (ctx, { target }) => unlock(ctx, target!),
    },
    setSpellExhaustion,
  },
  follow: (view) => (mayUnlock(view) ? t("spellChecks.mayUnlock", { count: view.state.unlocks }) : undefined),
  panels(view) {
    if (!view.creature.spells.length && !spellExhaustionOf(view)) return [];
    const value = t("spellChecks.untilRest");
    const rows = lockedSpells(view).map(({ id, name }) => ({ target: id, name, icon: "lock", value }));
    return [{ title: t("rule.spell-checks.name"), ...spellExhaustionMeter(view), rows }];
  },
};
