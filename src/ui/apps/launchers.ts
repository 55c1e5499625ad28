/** The buttons that open the rules' own windows. They come and go with their rules. */

import { listen } from "../../foundry/host/hooks.ts";
import { ID, world, type Actor5e } from "../../foundry/host/documents.ts";
import { LANG } from "../../foundry/host/language.ts";
import { lazy } from "../../foundry/host/lazy.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { config, isAnyRuleOn, onSettingChange } from "../../foundry/settings/store.ts";
import type { RuleWindow } from "../../rules/engine/rule.ts";
import { windowsOf } from "../../rules/engine/windows.ts";
import { openWindow, whenLoaded } from "../cards/hooks.ts";

const places = lazy(async () => (await Promise.all([import("./places.ts"), whenLoaded(() => {})]))[0]);

const offered = () => windowsOf(config().active).filter(({ shared }) => shared || world().user.isGM);

async function place(where: NonNullable<RuleWindow["place"]>, element: HTMLElement, actor?: Actor5e): Promise<void> {
  const windows = () => offered().filter((each) => each.place === where);
  if (windows().length || element.querySelector(".ow-launcher")) await (await places())[where](element, windows, actor);
}

export function addLaunchers(): void {
  let shown: string[] = [];
  const note = () => void (shown = [...offered().map(({ name }) => name), ...(isAnyRuleOn() ? ["triage"] : [])]);
  listen("ready", note);
  listen("getSceneControlButtons", ({ tokens }) => {
    for (const { name: window, icon } of tokens ? offered() : []) {
      const [name, order] = [`openWounds_${window}`, Object.keys(tokens!.tools).length];
      const onChange = () => openWindow(window).catch((error) => reportFailure(error, window));
      const title = `${LANG}.window.${window}`;
      tokens!.tools[name] = { name, order, title, icon: `fa-solid fa-${icon}`, button: true, onChange };
    }
  });
  listen("renderGroupActorSheet", ({ document }, element) => place("groupSheet", element, document));
  listen("renderCombatTracker", (_, element) => place("combatTracker", element));

  onSettingChange("config", () => {
    const [before, { instances }] = [shown, foundry.applications];
    if (game.ready) note();
    if (String(before) === String(shown)) return;
    for (const name of before) if (!shown.includes(name)) void instances.get(`${ID}-${name}`)?.close();
    for (const app of instances.values())
      if ((app as { document?: Actor5e }).document?.type === "group") void app.render();
    void ui.controls?.render({ reset: true } as object);
    void ui.combat?.render();
  });
}
