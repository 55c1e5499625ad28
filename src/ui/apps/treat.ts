/** The window that lists what one creature can do for the party and for whoever the user has targeted. */

import { targetedActors, world, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { isSetAside } from "../../foundry/read/forms.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { mayNotice } from "../../foundry/read/viewer.ts";
import { unique } from "../../rules/engine/lists.ts";
import type { Rule } from "../../rules/engine/rule.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { COMMON_ACTIONS } from "../parts/clicks.ts";
import { actionButtons } from "../parts/controls.ts";
import { templatePath } from "../parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "./module-window.ts";
import { ownHelpers } from "./use-action.ts";

function patientPanel(patient: Actor5e, helper: Actor5e) {
  const subject = subjectOf(patient);
  const offered = (rule: Rule, target?: string) =>
    actionButtons(subject, rule, false, target, ({ access }) => access === "helper").map((each) => ({
      ...each,
      helper: helper.uuid,
    }));
  const rows = subject.rules.flatMap((rule) =>
    (rule.display.panels?.(subject.view(rule)) ?? [])
      .flatMap(({ gmOnly, rows = [] }) => (gmOnly && !world().user.isGM ? [] : rows))
      .map(({ name, icon, target }) => ({ name: say(name), icon, buttons: target ? offered(rule, target) : [] }))
      .filter(({ buttons }) => buttons.length),
  );
  return { title: subject.creature.name, icon: "user", rows, buttons: subject.rules.flatMap((rule) => offered(rule)) };
}

export class TreatWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-treat",
    window: { icon: "fa-solid fa-hand-holding-medical" },
    position: { width: 480, height: 560 },
    actions: COMMON_ACTIONS,
  };

  static override PARTS = { patients: { template: templatePath("treat") } };

  readonly #helper: Actor5e;
  readonly #targets: Actor5e[];

  constructor({ actor, patient }: { actor?: Actor5e | undefined; patient?: Actor5e }) {
    if (!actor?.isOwner) throw new Refusal(t("error.noHelper"));
    super({ window: { title: say(t("treat.title", { name: actor.name })) } });
    this.#helper = actor;
    this.#targets = [...(patient ? [patient] : []), ...targetedActors()];
  }

  protected override async _prepareContext() {
    const helper = this.#helper;
    const patients = unique([...this.#targets, ...partyActors()])
      .filter((actor) => mayNotice(actor) && !isSetAside(actor))
      .sort((a, b) => Number(a === helper) - Number(b === helper));
    return { patients: patients.map((patient) => patientPanel(patient, helper)) };
  }
}

/** Opens the Treat window on one patient, with the likeliest of the user's own creatures as the healer. */
export async function openTreatFor(patient: Actor5e): Promise<void> {
  const actor = ownHelpers(patient).find((each) => each !== patient) ?? patient;
  await new TreatWindow({ actor, patient }).show();
}
