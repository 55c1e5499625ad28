/** The Treat window, which shows what one healer can do for the party and for whoever the user has targeted. */

import { findActor, targetedActors, type Actor5e } from "../../foundry/host/documents.ts";
import { currentForm, isSetAside } from "../../foundry/read/forms.ts";
import { hindranceTo } from "../../foundry/read/reach.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { mayNotice } from "../../foundry/read/viewer.ts";
import { bestKit } from "../../rules/core/kits.ts";
import { byUrgency } from "../../rules/core/triage.ts";
import { unique } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { topicOfHooks, type Topic } from "../parts/changes.ts";
import { actorOf, COMMON_ACTIONS } from "../parts/clicks.ts";
import { button } from "../parts/controls.ts";
import { fieldView } from "../parts/fields.ts";
import { templatePath } from "../parts/templates.ts";
import { Chances } from "../parts/treatment-facts.ts";
import { ModuleWindow, type WindowOptions } from "./module-window.ts";
import { patientView } from "./treat-view.ts";
import { helperField, ownHelpers, useAction } from "./use-action.ts";

/** Announced when a token moves or is targeted. */
const TOKENS = topicOfHooks("createToken", "updateToken", "targetToken");

interface Opening {
  /** The healer. */
  actor?: Actor5e | undefined;
  /** The patient to show first. */
  patient?: Actor5e;
  /** The kit whose use opened the window, and the way to use it as dnd5e would have. */
  kit?: { name: string; useAsUsual(): Promise<unknown> };
}

export class TreatWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-treat",
    window: { title: "OPENWOUNDS.window.treat", icon: "fa-solid fa-hand-holding-medical" },
    position: { width: 620, height: 600 },
    form: { handler: TreatWindow.#onChange, submitOnChange: true },
    actions: {
      ...COMMON_ACTIONS,
      appeal: (event, { dataset }) =>
        useAction(actorOf(dataset), dataset.id ?? "", event, {
          target: dataset.target,
          helper: dataset.helper,
          overrule: true,
        }),
      useAsUsual: TreatWindow.#onUseAsUsual,
    },
  };

  static override PARTS = {
    healer: { template: templatePath("treat-healer") },
    patients: { template: templatePath("treat") },
  };

  readonly #opening: Opening;
  readonly #targets = targetedActors();
  /** The healers on offer. They stay on offer when the user selects other tokens. */
  readonly #healers: Actor5e[];
  #healer: Actor5e;

  constructor(opening: Opening) {
    const healer = opening.actor ?? ownHelpers()[0];
    if (!healer?.isOwner) throw new Refusal(t("error.noHelper"));
    super();
    this.#opening = opening;
    this.#healer = healer;
    this.#healers = unique([healer, ...ownHelpers(opening.patient)]);
  }

  protected override topics(): Topic[] {
    return [...super.topics(), TOKENS];
  }

  protected override async _prepareContext() {
    const { patient, kit } = this.#opening;
    const healer = currentForm(this.#healer);
    const treating = { healer, chances: new Chances(healer) };
    const present = (actors: Actor5e[]) =>
      unique(actors.map(currentForm)).filter((actor) => findActor(actor.uuid) && !isSetAside(actor));
    const actors = present([...(patient ? [patient] : []), ...this.#targets, ...targetedActors(), ...partyActors()]);
    const patients = await Promise.all(actors.filter(mayNotice).map((actor) => patientView(actor, treating)));
    const isFirst = ({ uuid }: { uuid: string }) => Number(uuid === (patient && currentForm(patient).uuid));
    return {
      healer: fieldView("healer", helperField(present(this.#healers)), healer.uuid, t("treat.healer"), "treat.hint"),
      asUsual: kit && button({ ow: "useAsUsual" }, t("treat.asUsual", { kit: kit.name }), { icon: "kit-medical" }),
      patients: patients.sort(
        (a, b) => isFirst(b) - isFirst(a) || byUrgency(a, b) || (a.health?.share ?? 0) - (b.health?.share ?? 0),
      ),
    };
  }

  static async #onChange(this: TreatWindow): Promise<void> {
    this.#healer = findActor(String(this.values().healer)) ?? this.#healer;
    this.refresh();
  }

  static async #onUseAsUsual(this: TreatWindow): Promise<void> {
    await this.close();
    await this.#opening.kit?.useAsUsual();
  }
}

/** Opens the Treat window on one patient. The healer is the user's own creature that is best placed to help. */
export async function openTreatFor(patient: Actor5e): Promise<void> {
  const drawbacks = (healer: Actor5e) => {
    const { canAct, creature } = subjectOf(healer);
    const worstFirst = [!canAct, hindranceTo(healer, patient), healer === patient, !bestKit(creature, "wound")];
    return worstFirst.reduce((rank, drawback) => 2 * rank + Number(!!drawback), 0);
  };
  const [actor] = ownHelpers(patient).sort((a, b) => drawbacks(a) - drawbacks(b));
  await new TreatWindow({ actor, patient }).show();
}
