/** Adds the boxes for casting unnoticed to dnd5e's cast dialog. Their names put them into its usage configuration. */

import { say } from "../../foundry/host/language.ts";
import type { SpellActivity, Usage } from "../casts/documents.ts";
import { isCast } from "../casts/gate.ts";
import { readSpell } from "../casts/read.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { listenWhile } from "../../foundry/settings/switches.ts";
import { byId } from "../../rules/engine/lists.ts";
import { t } from "../../rules/engine/text.ts";
import { HIDING, stealthCasting } from "../../rules/magic/stealth-casting.ts";
import { draw } from "../../ui/parts/templates.ts";

interface UsageDialog {
  activity: SpellActivity;
  config: Usage;
}

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    renderActivityUsageDialog: [dialog: UsageDialog, element: HTMLElement];
  }
}

/** The dialog is drawn again at each change, so this replaces the boxes and keeps the focus. */
function offerStealth({ activity, config }: UsageDialog, element: HTMLElement): void {
  if (!isCast(activity)) return;
  const { armed, helped } = subjectOf(activity.actor).view(stealthCasting).state;
  const box = (name: string, usual: boolean) => ({
    name,
    id: `${element.id}-${name}`,
    label: say(t(`input.${name}`)),
    hint: say(t(`inputHint.${name}`)),
    checked: config.openWounds?.[name] ?? usual,
  });
  const first = box("unnoticed", armed);
  const helps = readSpell(activity.item).components.map((each) => box(HIDING[each].help, !!byId(helped, each)));
  const [old, html] = [
    element.querySelector(".ow-cast-stealth"),
    draw("cast-stealth", { boxes: [first, ...(first.checked ? helps : [])] }),
  ];
  const focused = old?.contains(element.ownerDocument.activeElement) && element.ownerDocument.activeElement?.id;
  old?.remove();
  element.querySelector("[data-application-part=footer]")?.insertAdjacentHTML("beforebegin", html);
  if (focused) element.ownerDocument.getElementById(focused)?.focus();
}

export default function addStealthBoxes(): void {
  listenWhile(stealthCasting.id, "renderActivityUsageDialog", offerStealth);
}
