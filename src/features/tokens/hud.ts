/** Adds buttons to the token HUD that add or close a wound, and that open Treat for the token's creature. */

import { isCreature, type Actor5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { say } from "../../foundry/host/language.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { t } from "../../rules/engine/text.ts";
import { wounds } from "../../rules/wounds/wounds.ts";
import { openTreatFor } from "../../ui/apps/treat.ts";
import { actorOf, handleClicks } from "../../ui/parts/clicks.ts";
import { actionButtons, button, type Button } from "../../ui/parts/controls.ts";
import { mount } from "../../ui/parts/live.ts";
import { TIME } from "../../ui/parts/changes.ts";
import { draw } from "../../ui/parts/templates.ts";
import { statusesFromInjuries } from "./toggles.ts";

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    renderTokenHUD: [hud: { object?: { actor: unknown } | null }, element: HTMLElement];
    closeTokenHUD: [];
  }
}

/** The buttons that this user may press, which are those of the Wounds tab. */
function buttonsFor(actor: Actor5e): Button[] {
  const subject = subjectOf(actor);
  const count = subject.fact("openWounds") ?? 0;
  const own = subject.isOn(wounds.id) ? actionButtons(subject, wounds, actor.isOwner) : [];
  const hasTreatments = subject.rules.some(({ actions }) =>
    Object.values(actions).some(({ access }) => access === "helper"),
  );
  const treat = button({ ow: "treat", actor: actor.uuid }, t("tokens.hud.treat"), { icon: "hand-holding-medical" });
  return [
    ...own.map((each) => ({ ...each, label: say(t("tokens.hud.action", { action: each.label, count })) })),
    ...(hasTreatments ? [treat] : []),
  ];
}

/** The button last pressed from the keyboard. It gets the focus back when Foundry renders the HUD again. */
let focused: string | undefined;

function addButtons(element: HTMLElement, actor: Actor5e): void {
  const page = element.ownerDocument;
  const root = Object.assign(page.createElement("div"), { className: "ow-hud" });
  element.querySelector(".col.left")?.append(root);
  mount(root, { render: () => draw("token-hud", { buttons: buttonsFor(actor) }), topics: () => [actor.uuid, TIME] });
  handleClicks(root, { treat: (_event, { dataset }) => openTreatFor(actorOf(dataset)) });

  const buttons = () => [...root.querySelectorAll("button")];
  const hadFocus = focused?.includes(actor.uuid) && page.activeElement === page.body;
  if (hadFocus) (buttons().find(({ dataset }) => dataset.key === focused) ?? buttons()[0])?.focus();
  // A press from the keyboard counts no clicks.
  root.addEventListener("click", ({ detail }) => {
    focused = detail ? undefined : buttons().find((each) => each === page.activeElement)?.dataset.key;
  });
}

export function watchHud(): void {
  listen("closeTokenHUD", () => void (focused = undefined));
  listen("renderTokenHUD", ({ object }, element) => {
    element.querySelector(".ow-hud")?.remove();
    const actor = object?.actor;
    if (!isCreature(actor)) return;
    const given = statusesFromInjuries(actor);
    for (const control of element.querySelectorAll<HTMLElement>(".effect-control"))
      if (given.includes(control.dataset.statusId ?? "")) control.classList.add("active");
    addButtons(element, actor);
  });
}
