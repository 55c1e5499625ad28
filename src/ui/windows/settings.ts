/** The settings window, generated from the rules. Each change is saved as it is made. */

import { say } from "../../foundry/language.ts";
import { saveSettings } from "../../foundry/options.ts";
import { config } from "../../foundry/settings.ts";
import { optionName, presetOf, withOption, withPreset, withRule, type Settings } from "../../rules/engine/config.ts";
import type { Field } from "../../rules/engine/fields.ts";
import { PRESETS, type Rule } from "../../rules/engine/rule.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import { button } from "../controls.ts";
import { fieldView, valueOf } from "../fields.ts";
import { draw } from "../templates.ts";
import type { Frame, WindowContent } from "./frame.ts";

export default function settingsWindow(): WindowContent {
  /** By field: what was typed and refused, and what there is to say about it. */
  const remarks = new Map<string, { typed?: unknown; messages: string[] }>();

  function optionView([name, field]: [string, Field]) {
    const { typed = config().options[name], messages } = remarks.get(name) ?? {};
    return { ...fieldView(name, field, typed, optionName(name, field), `option.${name}.hint`), messages };
  }

  function section(rule: Rule) {
    const { id, icon, ours = [] } = rule;
    const options = config().active.includes(rule) ? Object.entries(rule.options ?? {}) : [];
    const kindOf = ([name, field]: [string, Field]) =>
      field.type === "table" ? "tables" : ours.includes(name) ? "ours" : "main";
    const ofKind = (kind: string) => options.filter((option) => kindOf(option) === kind).map(optionView);
    const choices = rule.switch?.values;
    const name = (value: string) =>
      choices?.length === 2 || value === "off" ? t(`choice.${value}`) : t(`rule.${id}.value.${value}`);
    const field = choices && ({ type: "choice", default: choices[0], choices, name } as const);
    const folds = ["tables", "ours"].map((kind) => ({
      key: `${id} ${kind}`,
      title: say(t(`settings.${kind}`)),
      hint: say(t(`settings.${kind}Hint`)),
      fields: ofKind(kind),
    }));
    return {
      icon,
      title: say(t(`rule.${id}.name`)),
      switch: field && fieldView(`rule-${id}`, field, config().values[id], t(`rule.${id}.name`), `rule.${id}.hint`),
      fields: ofKind("main"),
      folds: folds.filter(({ fields }) => fields.length),
    };
  }

  async function save(frame: Frame, name: string, typed: unknown, change: (settings: Settings) => Settings) {
    try {
      remarks.set(name, { messages: (await saveSettings(change)).map(say) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      remarks.set(name, { typed, messages: [say(error.text)] });
    }
    frame.redraw();
  }

  return {
    icon: "heart-crack",
    width: 640,
    height: 720,
    templates: ["field", "settings"],
    concerns: () => false,
    isTimely: () => false,
    render() {
      const current = presetOf(config());
      const rules = RULES.filter((rule) => rule.switch || rule.options).toSorted((a, b) => +!!a.switch - +!!b.switch);
      const presets = PRESETS.map((id) => ({
        ...button({ ow: "preset", id }, t(`preset.${id}.name`)),
        hint: say(t(`preset.${id}.hint`)),
        current: id === current,
      }));
      return draw("settings", { presets, custom: !current, sections: rules.map(section) });
    },
    connect(frame) {
      frame.on("change", (input) => {
        const [{ name }, typed] = [input, valueOf(input)];
        const [, id] = name.split("rule-");
        return save(frame, name, typed, (settings) =>
          id ? withRule(RULES, settings, id, typed) : withOption(RULES, settings, name, typed),
        );
      });
      return { preset: ({ id }) => saveSettings((settings) => withPreset(RULES, settings, id)) };
    },
  };
}
