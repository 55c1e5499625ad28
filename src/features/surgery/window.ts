/** The surgery window, in which one injury is operated on from the first check to the last. */

import { advanceClock, timeOwed } from "../../foundry/commands/clock.ts";
import { findActor, world, type Actor5e, type Message5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { currentForm } from "../../foundry/read/forms.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { mayNotice } from "../../foundry/read/viewer.ts";
import { readCard } from "../../foundry/write/cards.ts";
import { outlookOf } from "../../rules/core/treatment.ts";
import { flag, oneOf } from "../../rules/engine/fields.ts";
import { unique } from "../../rules/engine/lists.ts";
import { Refusal, t, Unavailable } from "../../rules/engine/text.ts";
import { duration } from "../../rules/engine/units.ts";
import { isLost } from "../../rules/wounds/body/harms.ts";
import { siteOf } from "../../rules/wounds/body/parts.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import { amputationAt } from "../../rules/wounds/injuries/surgery-amputation.ts";
import {
  describeTerms,
  isUnchosen,
  operationAt,
  SURGEONS,
  type Operation,
} from "../../rules/wounds/injuries/surgery.ts";
import { ModuleWindow, type WindowOptions } from "../../ui/apps/module-window.ts";
import type { OpenedFor } from "../../ui/apps/registry.ts";
import { ownHelpers } from "../../ui/apps/use-action.ts";
import { topicOfHooks, type Topic } from "../../ui/parts/changes.ts";
import { COMMON_ACTIONS } from "../../ui/parts/clicks.ts";
import { button } from "../../ui/parts/controls.ts";
import { fieldView } from "../../ui/parts/fields.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { injuryOn, makeCheck, recordsOf, rollThrough, type Check } from "./operation.ts";
import { asIfChosen, choiceView, nextCheckView, progressView } from "./view.ts";

/** The clock's button goes by the card, which is written after the patient. */
const CARDS = topicOfHooks("createChatMessage", "updateChatMessage");

const helperAction = (operation: Operation | undefined) => (operation?.part ? "amputate" : "surgery");

function cannotOperate(patient: Actor5e, operation: Operation, { uuid }: Actor5e): boolean {
  const request = { action: helperAction(operation), target: operation.injury.id, helper: uuid };
  return !!outlookOf(asIfChosen(patient, operation), request).refusal;
}

/** The user's own creatures, with the best at Medicine among those who could operate first. */
function surgeonsFor(patient: Actor5e, operation: Operation): Actor5e[] {
  const merit = (helper: Actor5e) => {
    if (cannotOperate(patient, operation, helper)) return -200;
    return (helper.system.skills.med?.total ?? 0) - (helper === patient ? 100 : 0);
  };
  return ownHelpers(patient).sort((a, b) => merit(b) - merit(a));
}

export default class SurgeryWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-surgery",
    window: { icon: "fa-solid fa-user-doctor" },
    position: { width: 480, height: 560 },
    form: { handler: SurgeryWindow.#onChange, submitOnChange: true },
    actions: {
      ...COMMON_ACTIONS,
      nextCheck: SurgeryWindow.#onOperate,
      rollThrough: SurgeryWindow.#onOperate,
      advanceClock: SurgeryWindow.#onAdvanceClock,
      finish: SurgeryWindow.#onFinish,
    },
  };

  static override PARTS = {
    progress: { template: templatePath("surgery-progress") },
    controls: { template: templatePath("surgery-controls") },
    // The list grows, so it comes last and leaves the buttons where they are.
    checks: { template: templatePath("surgery-checks") },
  };

  readonly #original: Actor5e;
  readonly #injury: string;
  readonly #helpers: Actor5e[];
  /** The UUID of a helper, or the id of a surgeon for hire. */
  #surgeon: string;
  #isAssisted: boolean;
  #isOperating = false;
  /** The amputation that the window is for, if any. It is kept to show the result once the injury has gone. */
  #amputation: Operation | undefined;

  constructor({ actor, target, from }: OpenedFor) {
    if (!actor || !mayNotice(actor)) throw new Refusal(t("error.notACreature"));
    const subject = subjectOf(actor);
    // This refuses while the rule is off.
    subject.action("surgery");
    const { name } = subject.creature;
    const view = subject.view(injuries);
    const isAmputating = from?.action === "amputate";
    const [operation] = view.state.injuries
      .filter(({ id }) => (target ?? id) === id)
      .flatMap(({ id }) => (isAmputating ? amputationAt(view, id) : operationAt(view, id)) ?? []);
    if (!operation) throw new Unavailable(t("surgery.nothingToDo", { name }));
    const { injury } = operation;
    const { helper, hired, assisted = false } = injury.attempt ?? {};
    const named = [from?.helper, helper].flatMap((uuid) => findActor(uuid ?? "") ?? []);
    const helpers = unique([...named, ...surgeonsFor(actor, operation)]).filter(({ isOwner }) => isOwner);
    const wasHiring = !!hired && !helper && !from?.helper;
    // Amputation has one button for both kinds of surgeon, so it offers one for hire before the patient's own hand.
    const hasNobody = isAmputating && helpers.every((each) => each === actor || cannotOperate(actor, operation, each));
    const hires = actor.isOwner && (from?.action === "hireSurgeon" || wasHiring || hasNobody);
    const surgeon = hires ? hired || SURGEONS[0] : helpers[0]?.uuid;
    if (!surgeon) throw new Refusal(t("error.noHelper"));
    super({ window: { title: say(t("surgery.begun", { name })) } });
    [this.#original, this.#injury, this.#helpers] = [actor, injury.id, helpers];
    [this.#surgeon, this.#isAssisted] = [surgeon, assisted];
    if (operation.part) this.#amputation = operation;
  }

  get #patient(): Actor5e {
    return currentForm(this.#original);
  }

  /** The operation as it stands now, even if it has just ended. */
  #operation(): Operation | undefined {
    const view = subjectOf(this.#patient).view(injuries);
    const injury = injuryOn(this.#patient, this.#injury);
    const last = this.#amputation;
    if (!injury) return last?.part && last.injury.amputation && isLost(view, siteOf(last.part)) ? last : undefined;
    this.#amputation = last || injury.amputation ? amputationAt(view, injury.id) : undefined;
    return this.#amputation ?? (injury.surgery ? { injury, ...injury.surgery } : undefined);
  }

  get #check(): Check {
    const [surgeon, assistant] = [this.#surgeon, this.#isAssisted];
    return SURGEONS.some((id) => id === surgeon)
      ? { action: "hireSurgeon", inputs: { surgeon, assistant } }
      : { action: helperAction(this.#amputation), helper: findActor(surgeon), inputs: { assistant } };
  }

  get #card(): Message5e | undefined {
    return world().messages.get(recordsOf(this.#patient, this.#injury).at(-1)?.card ?? "");
  }

  protected override topics(): Topic[] {
    return [...super.topics(), CARDS];
  }

  #fields() {
    const view = subjectOf(this.#patient).view(injuries);
    const surgeons = oneOf([
      ...this.#helpers.map(({ uuid, name }) => ({ id: uuid, name })),
      ...(this.#patient.isOwner ? SURGEONS.map((id) => ({ id, name: describeTerms(view, id) })) : []),
    ]);
    return [
      fieldView("surgeon", surgeons, this.#surgeon, t("input.surgeon"), "inputHint.surgeon"),
      fieldView("assistant", flag(false), this.#isAssisted, t("input.assistant"), "inputHint.assistant"),
    ];
  }

  protected override async _prepareContext() {
    const patient = this.#patient;
    const operation = findActor(patient.uuid) && this.#operation();
    const finish = button({ ow: "finish" }, t("surgery.close"), { icon: "check" });
    const { name } = subjectOf(patient).creature;
    if (!operation) return { refusal: say(t("surgery.nothingToDo", { name })), buttons: [finish] };
    const { injury, part } = operation;
    const isOver = !injuryOn(patient, injury.id) || injury.needsRest || (injury.operated && !part);
    const next = isOver ? undefined : await nextCheckView(patient, operation, this.#check);
    const card = world().user.isGM && this.#card;
    const owed = card ? timeOwed(readCard(card).value.parts) : 0;
    const mayGoOn = next && !next.refusal && !isUnchosen(operation);
    const buttons = [
      mayGoOn && button({ ow: "rollThrough" }, t("surgery.through"), { icon: "forward", primary: true }),
      mayGoOn && button({ ow: "nextCheck" }, t("surgery.next"), { icon: "dice-d20" }),
      owed > 0 && button({ ow: "advanceClock" }, t("card.advance", { time: duration(owed) }), { icon: "clock" }),
      isOver && finish,
    ];
    const refusal = injury.needsRest && isUnchosen(operation) && t("surgery.needsRest", { name });
    return {
      name: say(part ? t("amputation.heading", { name: injury.name }) : injury.name),
      ...progressView(patient, operation),
      ...(refusal && { refusal: say(refusal) }),
      ...next,
      choice: part && !isOver && choiceView(patient, { ...operation, part }),
      fields: isOver ? [] : this.#fields(),
      buttons: buttons.filter(Boolean),
    };
  }

  static async #onChange(this: SurgeryWindow): Promise<void> {
    const { surgeon = this.#surgeon, assistant } = this.values();
    [this.#surgeon, this.#isAssisted] = [String(surgeon), !!assistant];
    this.refresh();
  }

  static async #onOperate(this: SurgeryWindow, event: Event, { dataset }: HTMLElement): Promise<void> {
    if (this.#isOperating) return;
    this.#isOperating = true;
    try {
      if (dataset.action === "nextCheck") await makeCheck(this.#patient, this.#injury, this.#check, event);
      else await rollThrough(this.#patient, this.#injury, this.#check, () => !!this.element?.isConnected);
    } finally {
      this.#isOperating = false;
    }
  }

  static async #onAdvanceClock(this: SurgeryWindow): Promise<void> {
    const card = this.#card;
    if (card) await advanceClock(card);
  }

  static async #onFinish(this: SurgeryWindow): Promise<void> {
    await this.close();
  }
}
