/** The script that Foundry loads. It connects every part of the module to the host when Foundry starts. */

import "../styles/open-wounds.css";
import { api } from "./api.ts";
import { watchWorld } from "./foundry/authority/watch.ts";
import { watchActs } from "./foundry/capture/acts.ts";
import { limitSlots } from "./foundry/capture/caster-level.ts";
import { watchClocks } from "./foundry/capture/clocks.ts";
import { mendCrossedWrites } from "./foundry/capture/crossed-writes.ts";
import { watchDays } from "./foundry/capture/days.ts";
import { watchForms } from "./foundry/capture/forms.ts";
import { captureHitPoints } from "./foundry/capture/hit-points.ts";
import { watchRestClock } from "./foundry/capture/rest-clock.ts";
import { watchRests } from "./foundry/capture/rests.ts";
import { reportRolls } from "./foundry/capture/roll-reports.ts";
import { modifyRolls } from "./foundry/capture/rolls.ts";
import { stampRolls } from "./foundry/capture/source.ts";
import { watchSpells } from "./foundry/capture/spells.ts";
import { watchStable } from "./foundry/capture/stable.ts";
import { watchStatusToggles } from "./foundry/capture/status-toggles.ts";
import { listen } from "./foundry/host/hooks.ts";
import { ID } from "./foundry/host/documents.ts";
import { keepRollsOnCards } from "./foundry/host/rolls-on-cards.ts";
import { watchInjuryCommands } from "./foundry/capture/injury-commands.ts";
import { registerSettings } from "./foundry/settings/store.ts";
import { changeSystem } from "./foundry/settings/system-changes.ts";
import { connectInterface } from "./ui/hooks.ts";

/** Each feature's `hooks.ts` exports the function that connects it to the host. */
const features = import.meta.glob<() => void>("./features/*/hooks.ts", { eager: true, import: "default" });

listen("init", () => {
  registerSettings();
  Object.assign(game.modules.get(ID), { api });

  // Listeners run in this order. Clocks and crossed writes must be put right before anything is decided.
  changeSystem();
  watchClocks();
  mendCrossedWrites();
  watchWorld();
  watchDays();
  captureHitPoints();
  stampRolls();
  modifyRolls();
  reportRolls();
  keepRollsOnCards();
  watchSpells();
  limitSlots();
  watchActs();
  watchRests();
  watchRestClock();
  watchForms();
  watchStatusToggles();
  watchStable();
  watchInjuryCommands();

  connectInterface();

  for (const connect of Object.values(features)) connect();
});
