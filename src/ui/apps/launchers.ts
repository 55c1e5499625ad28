/** The buttons that open windows from the token controls, a group's sheet and the combat tracker. */

import { ID, world, type Actor5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { LANG, say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { config, isAnyRuleOn, onSettingChange } from "../../foundry/settings/store.ts";
import type { RuleWindow } from "../../rules/engine/rule.ts";
import { t } from "../../rules/engine/text.ts";
import { windowsOf } from "../../rules/engine/windows.ts";
import { ANY_CREATURE, TIME } from "../parts/changes.ts";
import { handleClicks } from "../parts/clicks.ts";
import { button } from "../parts/controls.ts";
import { mount } from "../parts/live.ts";
import { draw } from "../parts/templates.ts";
import { loadWindow, openWindow } from "./registry.ts";

/** The windows that this user has buttons for. They come and go with their rules. */
function offered(): (RuleWindow & { icon: string })[] {
  const { isGM } = world().user;
  const triage = isGM && isAnyRuleOn() ? [{ name: "triage", icon: "truck-medical" }] : [];
  return [...triage, ...windowsOf(config().active).filter(({ shared }) => shared || isGM)];
}

const open = (name: string, actor?: Actor5e) => openWindow(name, actor).catch((error) => reportFailure(error, name));

function addTokenTools(tools: Record<string, unknown>): void {
  for (const { name: window, icon } of offered()) {
    const name = window === "triage" ? "openWoundsTriage" : `openWounds_${window}`;
    const [title, order] = [`${LANG}.window.${window}`, Object.keys(tools).length];
    tools[name] = { name, order, title, icon: `fa-solid fa-${icon}`, button: true, onChange: () => open(window) };
  }
}

/** The host's applications render in parts, so the buttons of an earlier render may still be there. */
function removeButtons(element: HTMLElement): void {
  for (const old of element.querySelectorAll(".ow-launcher")) old.remove();
}

function addToGroupSheet(element: HTMLElement, group: Actor5e): void {
  removeButtons(element);
  const bar = element.querySelector(".sheet-header-buttons");
  for (const { name, icon } of offered().filter(({ place }) => place === "groupSheet")) {
    bar?.insertAdjacentHTML("beforeend", draw("sheet-launcher", { icon, label: say(t(`window.${name}`)) }));
    bar?.lastElementChild?.addEventListener("click", () => void open(name, group));
  }
}

async function addToTracker(element: HTMLElement): Promise<void> {
  const windows = offered().filter(({ place }) => place === "combatTracker");
  const files = await Promise.all(windows.map(async (window) => ({ ...window, ...(await loadWindow(window.name)) })));
  removeButtons(element);
  for (const { name, icon, headline } of files) {
    const root = Object.assign(element.ownerDocument.createElement("div"), { className: "open-wounds ow-launcher" });
    element.querySelector(".combat-tracker")?.before(root);
    function render() {
      const { text, tone } = headline?.() ?? {};
      const hint = say(t(`window.${name}`));
      return text ? draw("launcher", { tone, button: button({ ow: "open", id: name }, text, { icon, hint }) }) : "";
    }
    mount(root, { render, topics: () => [ANY_CREATURE, TIME] });
    handleClicks(root);
  }
}

/** Closes the windows whose rules were switched off, and renders the places that hold buttons again. */
function followSwitches(): void {
  const names = () => offered().map(({ name }) => name);
  let shown: string[] = [];
  listen("ready", () => void (shown = names()));
  onSettingChange("config", () => {
    const [before, { instances }] = [shown, foundry.applications];
    if (game.ready) shown = names();
    if (String(before) === String(shown)) return;
    for (const name of before) if (!shown.includes(name)) void instances.get(`${ID}-${name}`)?.close();
    for (const app of instances.values())
      if ((app as { document?: Actor5e }).document?.type === "group") void app.render();
    void ui.controls?.render({ reset: true } as object);
    void ui.combat?.render();
  });
}

export function addLaunchers(): void {
  listen("getSceneControlButtons", ({ tokens }) => tokens && addTokenTools(tokens.tools));
  listen("renderGroupActorSheet", ({ document }, element) => addToGroupSheet(element, document));
  listen("renderCombatTracker", (_, element) => addToTracker(element));
  followSwitches();
}
