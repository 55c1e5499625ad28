/** The window that shows the whole party's renown, and records one deed for several characters at once. */

import { takeAction } from "../../foundry/commands/actions.ts";
import { findActor, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { markedActors, partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { optionsOf } from "../../foundry/settings/store.ts";
import {
  deedFields,
  deedRow,
  deedsOf,
  factionName,
  factionsOf,
  renown,
  scoreWith,
} from "../../rules/campaign/renown/renown.ts";
import { flag } from "../../rules/engine/fields.ts";
import { unique } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { COMMON_ACTIONS } from "../../ui/parts/clicks.ts";
import { button, manualButton } from "../../ui/parts/controls.ts";
import { fieldView } from "../../ui/parts/fields.ts";
import { panelView } from "../../ui/parts/panels.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "../../ui/apps/module-window.ts";

const viewOf = (actor: Actor5e) => subjectOf(actor).view(renown);

/** The players' characters, and any other creature with a recorded deed. */
const characters = () =>
  unique([
    ...partyActors().filter(({ type }) => type === "character"),
    ...markedActors().filter((actor) => viewOf(actor).state.deeds.length),
  ]);

const factions = () => factionsOf(optionsOf(renown).factions, characters().map(viewOf), { forGm: true });

function scoresView() {
  const names = factions();
  const rows = characters().map((actor) => ({
    name: actor.name,
    scores: names.map((name) => say(t("card.plain", { text: scoreWith(viewOf(actor), name) }))),
  }));
  return {
    factions: names.map((name) => say(factionName(name))),
    rows,
    manual: manualButton(renown),
  };
}

function deedView() {
  const fields = Object.entries(deedFields(factions())).map(([name, field]) => {
    const view = fieldView(name, field, field.default, t(`input.${name}`), `inputHint.${name}`);
    return { ...view, id: `${view.id}-deed` };
  });
  const who = characters().map(({ uuid, name }) => fieldView(uuid, flag(true), true, name, ""));
  const confirm = button({ ow: "record" }, t("action.changeRenown.name"), { icon: "plus-minus", primary: true });
  return { fields, who, confirm };
}

function logViews() {
  const panels = characters().flatMap((actor) => {
    const rows = deedsOf(viewOf(actor)).toReversed().map(deedRow);
    const title = t("card.plain", { text: actor.name });
    return rows.length ? panelView(subjectOf(actor), renown, { title, rows, plain: true }, true) : [];
  });
  return panels.map((panel) => ({ ...panel, manual: undefined }));
}

export default class RenownWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-renown",
    window: { title: "OPENWOUNDS.window.renown", icon: `fa-solid fa-${renown.icon}` },
    position: { width: 600, height: 640 },
    actions: { ...COMMON_ACTIONS, record: RenownWindow.#onRecord },
  };

  static override PARTS = {
    scores: { template: templatePath("renown"), scrollable: [".ow-scores"] },
    deed: { template: templatePath("renown-deed") },
    logs: { template: templatePath("renown-logs") },
  };

  protected override async _prepareContext() {
    return { ...scoresView(), ...deedView(), logs: logViews() };
  }

  /** The deed is checked for every character before it is recorded for any. */
  static async #onRecord(this: RenownWindow): Promise<void> {
    const inputs = this.values();
    // Each character's checkbox is named by its UUID.
    const actors = Object.entries(inputs).flatMap(([name, value]) => (value === true && findActor(name)) || []);
    if (!actors.length) throw new Refusal(t("renown.nobody"));
    for (const actor of actors) subjectOf(actor).prepare({ action: "changeRenown", inputs });
    const card = foundry.utils.randomID();
    for (const actor of actors) await takeAction(actor, "changeRenown", { inputs, card });
    const reason = this.form?.querySelector<HTMLInputElement>("[name=renownReason]");
    if (reason) reason.value = "";
  }
}
