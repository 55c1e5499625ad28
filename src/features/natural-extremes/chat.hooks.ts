/** Marks a natural 1 in the chat log, for the GM alone. */

import { visibleIn } from "../../foundry/compat/summaries.ts";
import { d20In, isInitiative } from "../../foundry/host/d20.ts";
import { world } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { listenWhile } from "../../foundry/host/wiring.ts";
import { t } from "../../rules/engine/text.ts";

export default (): void =>
  listenWhile("natural-extremes", "dnd5e.renderChatMessage", (message, element) => {
    const make = (tag: string, className: string) =>
      Object.assign(element.ownerDocument.createElement(tag), { className });
    for (const [roll, content] of world().user.isGM ? visibleIn(message, element) : []) {
      if (d20In(roll)?.d20.total !== 1 || isInitiative(roll)) continue;
      const root = content.appendChild(make("div", "open-wounds ow-roll-extra"));
      root.appendChild(make("p", "ow-notice")).textContent = say(t("naturals.fumble"));
    }
  });
