/**
 * The share of convalescence that is about care and infection. In Pass Days a patient follows its regime (`regimes.ts`)
 * day by day (`stay.ts`), perhaps with a carer (`nursing.ts`). An infection moves through its stages at each long rest
 * (`stages.ts`).
 */

import { t } from "../../../engine/text.ts";
import type { Share } from "../state.ts";
import { chips, panels } from "./panel.ts";
import { setRegime } from "./regimes.ts";
import {
  adoptInfections,
  answerInfectionSave,
  answerTerminal,
  askInfectionSave,
  beginInfection,
  casesOf,
  ease,
  endInfection,
  feverModifiers,
  fevers,
  forgetEndedInfections,
  stageIn,
  stageName,
  terminalAgenda,
} from "./stages.ts";
import type { prompts } from "./state.ts";
import { beginStay, endStay, spendDay } from "./stay.ts";

export const care: Share<typeof prompts> = {
  queries: {
    facts: {
      infectionStages: (view) => Object.fromEntries(casesOf(view).map((each) => [each.injury.id, stageIn(each)])),
      feverish: (view) => view.state.infections.length > 0 && fevers(view).length > 0,
      graveInfectionDc: ({ options }) => options.graveInfectionDc,
      offWork: ({ state }) => state.stays.length > 0 || state.tending !== null,
    },
    modifiers: feverModifiers,
    agenda: terminalAgenda,
    limitRest: (view, { kind }, { hp }) =>
      kind === "long" && hp > 0 && fevers(view).length ? { hp: 0, reason: t("infection.keepsFromHealing") } : undefined,
  },

  before: {
    dayOff: spendDay,
    exposure({ state: { stays } }, exposure) {
      exposure.advantage ||= stays.length > 0;
      return stays[0]?.regime !== "hospice";
    },
  },

  on: {
    passDays(ctx, event) {
      adoptInfections(ctx);
      for (const each of casesOf(ctx)) ctx.note(t("infection.atStart", { name: each.injury.name }));
      beginStay(ctx, event);
    },
    daysEnded(ctx) {
      endStay(ctx);
      for (const each of casesOf(ctx))
        ctx.note(t("infection.atEnd", { name: each.injury.name, stage: stageName(each) }), { tone: "harm" });
    },
    infectionBegan: (ctx, { injury }) => beginInfection(ctx, injury),
    festers: askInfectionSave,
    infectionEnded: (ctx, { injury }) => endInfection(ctx, injury),
    endInfectionTerminal(ctx, { detail }) {
      for (const each of casesOf(ctx)) if (each.infection.stage === 3) ease(ctx, each, detail);
    },
    upToDate(ctx) {
      forgetEndedInfections(ctx);
      adoptInfections(ctx);
    },
  },

  prompts: { infection: answerInfectionSave, "infection-terminal": answerTerminal },

  actions: { setRegime },

  display: { panels, chips },
};
