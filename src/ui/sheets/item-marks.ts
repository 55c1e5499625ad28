/** The GM's controls on an item's sheet: whether it is a kit, and whether its healing is magical. */

import { deletion } from "../../foundry/compat/foundry.ts";
import { ID, type Item5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { marksFor } from "../../foundry/read/item-marks.ts";
import { oneOf } from "../../rules/engine/fields.ts";
import { t } from "../../rules/engine/text.ts";
import { fieldView } from "../parts/fields.ts";
import { findControl } from "../parts/focus.ts";
import { targetOf } from "../parts/press.ts";
import { draw } from "../parts/templates.ts";

/**
 * Draws the controls at the end of `parent`, in place of any drawn before. The lists have no `name`, or the sheet would store
 * their defaults on every item that it saves.
 */
export function drawMarks(parent: HTMLElement, item: Item5e, { locked = false, focus = "" } = {}): void {
  const hadFocus =
    !!parent.querySelector(".ow-marks :focus") || parent.ownerDocument.activeElement === parent.ownerDocument.body;
  parent.querySelector(".ow-marks")?.remove();
  const marks = marksFor(item).map(({ name, choices, guess }) => {
    const field = oneOf([{ id: "", name: t("marks.default", { guess }) }, ...choices]);
    const view = fieldView(name, field, flagsOf(item)[name] ?? "", t(`marks.${name}.name`), "");
    return { ...view, id: `${view.id}-${item.uuid}`, hint: say(t(`marks.${name}.hint`)) };
  });
  if (!marks.length) return;
  parent.insertAdjacentHTML("beforeend", draw("item-marks", { marks, locked }));
  parent.querySelector(".ow-marks")?.addEventListener("change", (event) => {
    event.stopPropagation();
    const { value, dataset } = targetOf(event);
    const [path, name = ""] = [`flags.${ID}`, dataset.mark];
    item
      .update(value ? { [`${path}.${name}`]: value } : deletion(path, name))
      .catch((error) => reportFailure(error, name));
  });
  if (hadFocus) findControl(parent, focus)?.focus();
}
