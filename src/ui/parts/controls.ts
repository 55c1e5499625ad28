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

/** What a button carries in its dataset, for `clicks.ts`. */
export interface Command {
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
  key: string;
  /** Shown as an icon alone. */
  compact?: boolean;
  primary?: boolean;
  /** The id of the macro that dragging it gives. */
  macro?: string | false;
}

export const button = (command: Command, label: Words, more: Partial<Button> = {}): Button => ({
  ...command,
  label: say(label),
  key: Object.values(command).join(" "),
  ...more,
});

/** An icon alone, whose label is its tooltip. */
export const toolButton = (command: Command, label: Words, icon: string): Button =>
  button(command, label, { icon, compact: true, hint: say(label) });

/** Opens the rule's page in the manual. */
export function manualButton({ id, switch: declared }: Rule): Button | undefined {
  return (
    declared && toolButton({ ow: "manual", id }, t("manual.open", { rule: t(`rule.${id}.name`) }), "circle-question")
  );
}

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

export function promptView(actor: Actor5e, reading: Reading, prompt: Prompt) {
  const { id, kind, choices, gm } = prompt;
  const text = say(prompt.text);
  if (isAnswered(reading, id)) return { text, waiting: say(t("prompt.answered")) };
  if (!(gm ? world().user.isGM : actor.isOwner)) {
    return { text, waiting: say(gm ? t("prompt.forGm") : t("prompt.forOwner", { name: reading.creature.name })) };
  }
  const answer = (target?: string) => ({ ow: "answer", actor: actor.uuid, id, target });
  const buttons = choices
    ? choices.map((choice, i) => button(answer(choice), t(`prompt.choice.${choice}`), { primary: !i && !gm }))
    : [
        button(answer(), t(hasText(`prompt.roll.${kind}`) ? `prompt.roll.${kind}` : "prompt.roll.save"), {
          icon: "dice-d20",
          primary: true,
        }),
      ];
  return { text, buttons };
}
