import "../styles/open-wounds.css";
import { api } from "./api.ts";
import { mendCrossedWrites } from "./foundry/capture/crossed-writes.ts";
import { watchForms } from "./foundry/capture/forms.ts";
import { captureHitPoints } from "./foundry/capture/hit-points.ts";
import { watchRests } from "./foundry/capture/rests.ts";
import { modifyRolls, reportRolls } from "./foundry/capture/rolls.ts";
import { stampRolls } from "./foundry/capture/source.ts";
import { watchSpells } from "./foundry/capture/spells.ts";
import { watchStatusToggles } from "./foundry/capture/status-toggles.ts";
import { listen } from "./foundry/hooks.ts";
import { ID } from "./foundry/host.ts";
import { watchInjuryCommands } from "./foundry/capture/injury-commands.ts";
import { registerSettings } from "./foundry/settings.ts";
import { watchWorld } from "./foundry/watch.ts";
import { registerMenus, watchChat } from "./ui/hooks.ts";
import { addTabs } from "./ui/sheets.ts";
import { addTidyTabs } from "./ui/tidy.ts";
import { welcome } from "./ui/welcome.ts";

listen("init", () => {
  registerSettings();
  Object.assign(game.modules.get(ID), { api });

  watchWorld();
  captureHitPoints();
  mendCrossedWrites();
  stampRolls();
  modifyRolls();
  reportRolls();
  watchSpells();
  watchRests();
  watchForms();
  watchStatusToggles();
  watchInjuryCommands();

  registerMenus();
  addTabs();
  addTidyTabs();
  watchChat();
  welcome();
});
