import { d20In, isInitiative } from "../../foundry/dice-rules/d20.ts";
import { world } from "../../foundry/host.ts";
import { say } from "../../foundry/language.ts";
import { listenWhile } from "../../foundry/wiring.ts";
import { t } from "../../rules/engine/text.ts";

export default (): void =>
  listenWhile("natural-extremes", "dnd5e.renderChatMessage", (message, element) => {
    if (!world().user.isGM || d20In(message)?.d20.total !== 1 || isInitiative(message)) return;
    const make = (tag: string, className: string) =>
      Object.assign(element.ownerDocument.createElement(tag), { className });
    const root = make("div", "open-wounds ow-roll-extra");
    root.appendChild(make("p", "ow-notice")).textContent = say(t("naturals.fumble"));
    element.querySelector(".message-content")?.append(root);
  });
