/** The three questions of the set-up, and what each answer does to the world's settings. */

import { presetOf, resolveConfig, withOption, withPreset, type Settings } from "../../rules/engine/config.ts";
import { PRESETS } from "../../rules/engine/rule.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";

export interface Answer {
  id: string;
  name: Text;
  hint: Text;
  apply(settings: Settings): Settings;
}

export interface Question {
  id: "preset" | "who" | "harshness";
  answers: Answer[];
  /** The answer that some settings already give, if any does. */
  given(settings: Settings): string | undefined;
  /** Whether the answer makes any difference under these settings. */
  matters(settings: Settings): boolean;
}

/** The answers that the GM has picked, by question. A question that is left out keeps what the world has. */
export type Picks = Partial<Record<Question["id"], string>>;

const HARSHNESS = {
  gentle: { injuryRollBonus: 3, overkill: false, critMinimum: 0.5 },
  grim: { injuryRollBonus: 0, overkill: false, critMinimum: 0 },
  brutal: { injuryRollBonus: -4, overkill: true, critMinimum: 0 },
};

const WHO = { everyone: { appliesTo: "everyone" }, key: { appliesTo: "key" }, characters: { appliesTo: "characters" } };

const configOf = (settings: Settings) => resolveConfig(RULES, settings);

/** A question whose answers each set some options. */
function aboutOptions(id: Question["id"], answers: Record<string, Record<string, unknown>>) {
  return {
    id,
    answers: Object.entries(answers).map(([answer, options]) => ({
      id: answer,
      name: t(`setUp.answer.${answer}.name`),
      hint: t(`setUp.answer.${answer}.hint`),
      apply: (settings: Settings) =>
        Object.entries(options).reduce((next, [name, value]) => withOption(RULES, next, name, value), settings),
    })),
    given(settings: Settings) {
      const { options } = configOf(settings);
      const fits = (wanted: object) => Object.entries(wanted).every(([name, value]) => options[name] === value);
      return Object.entries(answers).find(([, wanted]) => fits(wanted))?.[0];
    },
  };
}

export const QUESTIONS: Question[] = [
  {
    id: "preset",
    answers: PRESETS.map((id) => ({
      id,
      name: t(`preset.${id}.name`),
      hint: t(`preset.${id}.hint`),
      apply: (settings) => withPreset(RULES, settings, id),
    })),
    given: (settings) => presetOf(configOf(settings)),
    matters: () => true,
  },
  { ...aboutOptions("who", WHO), matters: (settings) => presetOf(configOf(settings)) !== "off" },
  { ...aboutOptions("harshness", HARSHNESS), matters: (settings) => configOf(settings).values.injuries !== "off" },
];

/** The answer that keeps settings which match none of a question's own answers. */
const KEEP: Answer = {
  id: "keep",
  name: t("setUp.answer.keep.name"),
  hint: t("setUp.answer.keep.hint"),
  apply: (settings) => settings,
};

export const answersTo = (question: Question, settings: Settings): Answer[] =>
  question.given(settings) ? question.answers : [KEEP, ...question.answers];

export const pickFor = (question: Question, settings: Settings, picks: Picks): string =>
  picks[question.id] ?? question.given(settings) ?? KEEP.id;

/** An answer that the settings already give is not applied again, since a preset would reset the GM's options. */
export const withPicks = (settings: Settings, picks: Picks): Settings =>
  QUESTIONS.reduce((next, question) => {
    const answer = question.answers.find(({ id }) => id === picks[question.id]);
    return answer && answer.id !== question.given(next) && question.matters(next) ? answer.apply(next) : next;
  }, settings);
