/** Puts a treatment that was refused for reach or turn to the GM, who can allow it with one click. */

import { request } from "../../foundry/authority/requests.ts";
import { takeAction, type ActionOptions } from "../../foundry/commands/actions.ts";
import { world, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { notify, reportFailure } from "../../foundry/host/notices.ts";
import { Hindrance } from "../../foundry/read/reach.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { care } from "../../rules/core/care.ts";
import { ASK_TO_OVERRULE, exceptionFor } from "../../rules/core/overrule.ts";
import { told } from "../../rules/engine/messages.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { Subscription } from "../parts/changes.ts";
import { button } from "../parts/controls.ts";
import { templatePath } from "../parts/templates.ts";
import type { WindowOptions } from "./module-window.ts";
import { Question } from "./question.ts";

/** The request that this healer has open, or has been granted, about a patient in the turn of this refusal. */
export const appealOf = (healer: Actor5e, patient: Actor5e, { turn }: Hindrance) =>
  exceptionFor(subjectOf(healer).view(care), { patient: patient.uuid, turn });

/** The treatment that waits for the GM on this client. A newer one takes its place. */
let waiting: Subscription | undefined;

/** Asks the GM through a prompt on the healer, and calls `proceed` if the answer is yes. */
async function askGm(healer: Actor5e, patient: Actor5e, action: string, refusal: Hindrance, proceed: () => void) {
  const { text: reason, turn } = refusal;
  await request(healer, told(ASK_TO_OVERRULE, healer.uuid, { patient: patient.uuid, turn, action, reason }));
  notify(t("reach.asked", { reason }));
  waiting?.cancel();
  const answer = new Subscription(() => {
    const appeal = appealOf(healer, patient, refusal);
    if (!appeal || appeal.allowed) answer.cancel();
    if (appeal?.allowed) proceed();
  });
  answer.watch([healer.uuid]);
  waiting = answer;
  answer.onChange();
}

/** Takes an action as `takeAction` does. It resolves to false while a player's request is with the GM. */
export async function takeOrAppeal(patient: Actor5e, action: string, options: ActionOptions): Promise<boolean> {
  const again = () => takeAction(patient, action, { ...options, overrule: true });
  try {
    return await takeAction(patient, action, options);
  } catch (error) {
    if (!(error instanceof Hindrance) || !options.helper || !world().users.activeGM) throw error;
    if (world().user.isGM) return (await new OverruleDialog(action, error.text).ask()) && again();
    await askGm(options.helper, patient, action, error, () => void again().catch((e) => reportFailure(e, action)));
    return false;
  }
}

class OverruleDialog extends Question {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-overrule",
    window: { icon: "fa-solid fa-hand-holding-medical" },
    position: { width: 380 },
  };

  static override PARTS = { question: { template: templatePath("overrule") } };

  readonly #reason: Text;

  constructor(action: string, reason: Text) {
    super({ window: { title: say(t(`action.${action}.name`)) } });
    this.#reason = reason;
  }

  protected override async _prepareContext() {
    const buttons = [
      button({ ow: "agree" }, t("reach.anyway"), { icon: "gavel", primary: true }),
      button({ ow: "decline" }, t("reach.cancel"), { icon: "xmark" }),
    ];
    return { reason: say(this.#reason), buttons };
  }
}
