/** The settings window, generated from the rules. Each change is saved as it is made. */

import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { openQuestions, saveSettings } from "../../foundry/settings/save.ts";
import { config } from "../../foundry/settings/store.ts";
import { optionName, presetOf, withOption, withPreset, withRule, type Settings } from "../../rules/engine/config.ts";
import type { Field } from "../../rules/engine/fields.ts";
import { PRESETS, type Rule } from "../../rules/engine/rule.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { exportSettings, withChanges } from "../../rules/engine/transfer.ts";
import { FAMILIES, RULES } from "../../rules/registry.ts";
import { button, manualButton } from "../parts/controls.ts";
import { fieldView, switchField, valueOf } from "../parts/fields.ts";
import { draw } from "../parts/templates.ts";
import type { Frame, WindowContent } from "./frame.ts";
import { previewImport, type ImportPreview } from "./settings-import.ts";

/** The name of a rule's own control begins with this. Any other is an option's. */
const SWITCH = "rule-";

/** Without case or accents. */
const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** What was typed in a field and is not saved, and what there is to say about it. */
interface Remark {
  typed?: unknown;
  messages: string[];
}

export default function settingsWindow(): WindowContent {
  const remarks = new Map<string, Remark>();
  /** By the option that would answer it. */
  let questions = new Map<string, string[]>();
  let search = "";
  let imported: ImportPreview | undefined;

  const matches = (...texts: string[]) =>
    plain(search)
      .split(/\s+/)
      .every((word) => plain(texts.join(" ")).includes(word));

  function optionView([name, field]: [string, Field]) {
    const { typed = config().options[name], messages } = remarks.get(name) ?? {};
    const view = fieldView(name, field, typed, optionName(name, field), `option.${name}.hint`);
    return { ...view, messages: [...(messages ?? []), ...(questions.get(name) ?? [])] };
  }

  function section(rule: Rule) {
    const { id, icon, ours = [] } = rule;
    const [title, field] = [say(t(`rule.${id}.name`)), switchField(rule)];
    const value = remarks.get(SWITCH + id)?.typed ?? config().values[id];
    const own = field && fieldView(SWITCH + id, field, value, title, `rule.${id}.hint`);
    const options = Object.entries((config().active.includes(rule) && rule.options) || {}).filter(
      ([, { describes }]) => !describes || config().options[describes],
    );
    const kindOf = ([name, { type, describes }]: [string, Field]) =>
      type === "table" || describes ? "tables" : ours.includes(name) ? "ours" : "main";
    const ofKind = (kind: string, heading = "") =>
      options
        .filter((option) => kindOf(option) === kind)
        .map(optionView)
        .filter(({ name, label, hint }) => matches(title, heading, name, label, hint));
    const folds = ["tables", "ours"]
      .map((kind) => ({ kind, title: say(t(`settings.${kind}`)), hint: say(t(`settings.${kind}Hint`)) }))
      .map((fold) => ({
        ...fold,
        key: `${id} ${fold.kind} ${search}`,
        open: !!search.trim(),
        fields: ofKind(fold.kind, fold.title),
      }))
      .filter(({ fields }) => fields.length);
    const fields = ofKind("main");
    const found = fields.length || folds.length || (own && matches(title, own.hint));
    return found ? { icon, title, switch: own, fields, folds, manual: manualButton(rule) } : [];
  }

  /** A search unfolds what it finds. */
  function family([id, rules]: [string, Rule[]]) {
    const all = rules.filter((rule) => rule.switch);
    const [sections, on] = [all.flatMap(section), all.filter((rule) => config().active.includes(rule)).length];
    const [title, summary] = [t(`family.${id}`), t("settings.familyOn", { on, all: all.length })];
    return sections.length
      ? { key: `${id} ${search}`, title: say(title), summary: say(summary), open: !!search.trim(), sections }
      : [];
  }

  async function save(frame: Frame, name: string, typed: unknown) {
    const change = (settings: Settings) =>
      name.startsWith(SWITCH)
        ? withRule(RULES, settings, name.slice(SWITCH.length), typed)
        : withOption(RULES, settings, name, typed);
    // Until it is saved, a redraw for another reason must not put the old value back.
    const pending = { typed, messages: [] };
    remarks.set(name, pending);
    const settle = (remark: Remark) => remarks.get(name) === pending && remarks.set(name, remark);
    try {
      settle({ messages: (await saveSettings(change, { asks: true })).map(say) });
    } catch (error) {
      settle(error instanceof Refusal ? { typed, messages: [say(error.text)] } : { messages: [] });
      if (!(error instanceof Refusal)) throw error;
    }
    await readQuestions();
    frame.redraw();
  }

  async function readQuestions() {
    questions = new Map((await openQuestions()).map(({ option, question }) => [option, [say(question)]]));
  }

  function render() {
    const current = presetOf(config());
    const presets = PRESETS.map((id) => ({
      ...button({ ow: "preset", id }, t(`preset.${id}.name`)),
      hint: say(t(`preset.${id}.hint`)),
      current: id === current,
    })).filter(({ label, hint }) => matches(say(t("settings.presets")), label, hint));
    const general = RULES.filter((rule) => !rule.switch && rule.options).flatMap(section);
    const families = Object.entries(FAMILIES).flatMap(family);
    const apply = imported?.changes.length ? [button({ ow: "apply" }, t("transfer.apply"), { primary: true })] : [];
    return draw("settings", {
      search,
      tools: [
        button({ ow: "export" }, t("transfer.export"), { icon: "file-export" }),
        button({ ow: "import" }, t("transfer.import"), { icon: "file-import" }),
      ],
      imported: imported && { ...imported, buttons: [...apply, button({ ow: "dismiss" }, t("transfer.cancel"))] },
      presets,
      custom: !current,
      general,
      families,
      unmatched: !presets.length && !general.length && !families.length,
    });
  }

  function connect(frame: Frame) {
    const show = (preview?: ImportPreview) => {
      imported = preview;
      frame.redraw();
    };
    readQuestions().then(frame.redraw, (error) => reportFailure(error, "settings"));
    frame.on("input", ({ type, value }, event) => {
      if (type !== "search" || (event as InputEvent).isComposing) return;
      search = value;
      frame.redraw();
    });
    frame.on("change", async (input) => {
      if (input.name) return save(frame, input.name, valueOf(input));
      const file = input.files?.[0];
      if (file) show(await previewImport(file).finally(() => (input.value = "")));
    });
    return {
      preset: ({ id }: { id?: string }) => saveSettings((settings) => withPreset(RULES, settings, id)),
      export: () =>
        foundry.utils.saveDataToFile(exportSettings(config()), "application/json", "open-wounds-settings.json"),
      import: () => frame.root.querySelector<HTMLElement>("[type=file]")!.click(),
      dismiss: () => show(),
      async apply() {
        await saveSettings((settings) => withChanges(RULES, settings, imported!.changes));
        remarks.clear();
        await readQuestions();
        show();
      },
    };
  }

  const templates = ["field", "rule-settings", "settings"];
  return {
    icon: "heart-crack",
    width: 640,
    height: 720,
    templates,
    concerns: () => false,
    isTimely: () => false,
    render,
    connect,
  };
}
