/** View models for buttons and prompts, which cards, tabs and windows share. */

import { isAnswered } from "../../foundry/commands/actions.ts";
import { world, type Actor5e } from "../../foundry/host/documents.ts";
import { hasText, say } from "../../foundry/host/language.ts";
import type { Reading } from "../../foundry/read/situation.ts";
import { actionMacroId, isPortable } from "../../rules/engine/portable-actions.ts";
import type { Prompt } from "../../rules/engine/journal.ts";
import type { Action, Rule } from "../../rules/engine/rule.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t, type Words } from "../../rules/engine/text.ts";
import { explained } from "./terms.ts";

/** What a button carries in its dataset, for its handler. */
interface Command {
  /** The name of the handler, which is also the `data-action` of a button in a window. */
  ow: string;
  actor?: string;
  id?: string;
  target?: string;
  helper?: string;
}

export interface Button extends Command {
  label: string;
  icon?: string;
  hint?: string;
  /** Identifies the button from one render to the next. */
  key: string;
  /** Whether only the icon is shown. */
  compact?: boolean;
  primary?: boolean;
  /** The id of the macro that the button gives when it is dragged to the hotbar. */
  macro?: string | false;
}

/**
 * The view model for `button.hbs`.
 *
 * @example
 * button({ ow: "open", id: "passDays" }, t("window.passDays"), { icon: "calendar-days" });
 */
export const button = (command: Command, label: Words, more: Partial<Button> = {}): Button => ({
  ...command,
  label: say(label),
  key: Object.values(command).join(" "),
  ...more,
});

/** A button that shows only an icon, and has its label as a tooltip. */
export const toolButton = (command: Command, label: Words, icon: string): Button =>
  button(command, label, { icon, compact: true, hint: say(label) });

/** The button that opens a rule's page in the manual. A rule that cannot be switched has no page. */
export function manualButton({ id, switch: declared }: Rule): Button | undefined {
  const label = t("manual.open", { rule: t(`rule.${id}.name`) });
  const hint = say(t("glossary.keys", { label }));
  return declared && button({ ow: "manual", id }, label, { icon: "circle-question", compact: true, hint });
}

/** The view model for one line of `lines.hbs`. */
export const lineView = ({
  text,
  detail,
  tone = "plain",
}: {
  text: Words;
  detail?: Words | undefined;
  tone?: string | undefined;
}) => ({
  text: explained(text),
  detail: detail && explained(detail),
  tone,
});

const isGmTool = (action: Action) => action.access === "gm" || !!action.gmButton;

/** The buttons of one rule that this user may press, for a target or for the creature as a whole. */
export function actionButtons(
  subject: Subject,
  rule: Rule,
  isOwner: boolean,
  target?: string,
  only: (action: Action) => boolean = () => true,
): Button[] {
  const mayTake = (action: Action) =>
    world().user.isGM || (!isGmTool(action) && (isOwner || action.access === "helper"));
  return subject
    .offers(rule, target)
    .filter(([, action]) => mayTake(action) && only(action))
    .map(([id, action]) => {
      const label = action.label
        ? t(`action.${id}.label`, action.label(subject.view(rule), target))
        : t(`action.${id}.name`);
      const compact = isGmTool(action) && !!target;
      const hint = [compact && say(label), hasText(`action.${id}.hint`) && say(t(`action.${id}.hint`))]
        .filter(Boolean)
        .join(": ");
      return button({ ow: "action", actor: subject.creature.uuid, id, target }, label, {
        icon: action.icon,
        hint,
        compact,
        macro: isPortable(rule, action) && actionMacroId(id),
      });
    });
}

/** The view model for `prompt.hbs`: the question, with its buttons or a note on who must answer it. */
export function promptView(actor: Actor5e, reading: Reading, prompt: Prompt) {
  const { id, kind, choices, labels, gm } = prompt;
  const text = explained(prompt.text);
  if (isAnswered(reading, id)) return { text, waiting: say(t("prompt.answered")) };
  if (!(gm ? world().user.isGM : actor.isOwner)) {
    return { text, waiting: say(gm ? t("prompt.forGm") : t("prompt.forOwner", { name: reading.creature.name })) };
  }
  const answer = (target?: string) => ({ ow: "answer", actor: actor.uuid, id, target });
  const buttons = choices
    ? choices.map((choice, i) =>
        button(answer(choice), labels?.[i] ?? t(`prompt.choice.${choice}`), { primary: !i && !gm }),
      )
    : [
        button(answer(), t(hasText(`prompt.roll.${kind}`) ? `prompt.roll.${kind}` : "prompt.roll.save"), {
          icon: "dice-d20",
          primary: true,
        }),
      ];
  // The first button rolls at once, so a save or a check gets a second one for dnd5e's dialog.
  if (!choices && prompt.roll && prompt.roll.type !== "dice")
    buttons.push(toolButton({ ow: "answerWithDialog", actor: actor.uuid, id }, t("roll.withDialog"), "sliders"));
  return { text, buttons };
}
