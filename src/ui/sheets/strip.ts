/** The strip that says at a glance what is wrong with a creature, on its own sheet and on its group's. */

import { isCreature, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { mayInspect } from "../../foundry/read/viewer.ts";
import { config } from "../../foundry/settings/store.ts";
import { stripOf, type RuleChip } from "../../rules/core/strip.ts";
import { t } from "../../rules/engine/text.ts";
import { TIME } from "../parts/changes.ts";
import { handleClicks } from "../parts/clicks.ts";
import { mount } from "../parts/live.ts";
import { draw } from "../parts/templates.ts";
import { paragraphsOf, tooltip } from "../parts/terms.ts";
import { turnToTab } from "./turn-to-tab.ts";

function chipView({ rule, target, label, icon, weight, title, lines = [], tags = [], terms = [] }: RuleChip) {
  const meaning = [lines.map(say).join(" "), ...tags.map(say)].filter(Boolean).join("\n");
  return {
    rule,
    target,
    icon,
    weight,
    key: `chip ${rule} ${target ?? icon}`,
    label: say(label),
    title: say(title),
    // A row's name may be long, and gives way where there is little room. A number stays whole.
    shrinks: !!target,
    tooltip: tooltip([{ name: say(title), meaning }, ...terms.flatMap(paragraphsOf)]),
  };
}

/** The strip tells no more than the tab does, and only to those who may read the creature's sheet. */
function render(actor: Actor5e): string {
  if (!mayInspect(actor) || !config().active.some(({ display }) => display.chips)) return "";
  const chips = stripOf(subjectOf(actor));
  return chips.length ? draw("strip", { chips: chips.map(chipView) }) : "";
}

/**
 * Puts a creature's strip in or after an element of a sheet, and keeps it up to date. Sheets render in parts, so it
 * leaves a strip that is already there.
 */
export function addStrip(anchor: Element | null, where: "inside" | "after", actor: Actor5e | null | undefined): void {
  const parent = where === "inside" ? anchor : anchor?.parentElement;
  if (!anchor || !parent) return;
  const existing = parent.querySelector<HTMLElement>(":scope > .ow-strip");
  // Tidy can give a member's row to another member.
  if (existing && existing.dataset.actor === actor?.uuid) return;
  existing?.remove();
  if (!isCreature(actor) || !mayInspect(actor)) return;

  const root = Object.assign(anchor.ownerDocument.createElement("div"), {
    className: "open-wounds ow-strip",
    role: "group",
    ariaLabel: say(t("strip.label")),
  });
  root.dataset.actor = actor.uuid;
  anchor.insertAdjacentElement(where === "inside" ? "beforeend" : "afterend", root);
  mount(root, { render: () => render(actor), topics: () => [actor.uuid, TIME] });
  handleClicks(root, { chip: (_event, button) => turnToTab(actor, button) });
}
