/** The window in which the GM arranges the seating order. */

import { GM_SEAT, occupantOf, seatingOrder } from "./seats.ts";
import { say } from "../../foundry/host/language.ts";
import { saveSettings } from "../../foundry/settings/save.ts";
import { withOption } from "../../rules/engine/config.ts";
import { t } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import { toolButton } from "../../ui/parts/controls.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "../../ui/apps/module-window.ts";

export const headline = () => ({ text: say(t("window.seating")), tone: "plain" });

function rowFor(id: string, index: number) {
  const known = id === GM_SEAT ? say(t("seating.gm")) : occupantOf(id)?.name;
  const name = known ?? id;
  const tools = [
    toolButton({ ow: "earlier", id }, t("seating.earlier", { name }), "arrow-up"),
    toolButton({ ow: "later", id }, t("seating.later", { name }), "arrow-down"),
    ...(known ? [] : [toolButton({ ow: "unseat", id }, t("seating.unseat", { name }), "xmark")]),
  ];
  return { name, mark: { number: index + 1, weight: 0 }, detail: !known && say(t("seating.nobody")), tools };
}

async function save(change: (seats: string[]) => string[]): Promise<void> {
  await saveSettings((current) => withOption(RULES, current, "seatingOrder", change(seatingOrder())));
}

/** The table is round, so a seat that leaves one end of the list comes in at the other. */
const move = (id: string, by: number) =>
  save((seats) => {
    const from = seats.indexOf(id);
    return from < 0 ? seats : seats.toSpliced(from, 1).toSpliced((from + by + seats.length) % seats.length, 0, id);
  });

export default class SeatingWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-seating",
    window: { title: "OPENWOUNDS.window.seating", icon: "fa-solid fa-chair" },
    position: { width: 380 },
    actions: {
      earlier: (_event, { dataset: { id = "" } }) => move(id, -1),
      later: (_event, { dataset: { id = "" } }) => move(id, 1),
      unseat: (_event, { dataset: { id } }) => save((seats) => seats.filter((seat) => seat !== id)),
    },
  };

  static override PARTS = { seats: { template: templatePath("seating") } };

  protected override async _prepareContext() {
    return { title: say(t("seating.title")), icon: "chair", rows: seatingOrder().map(rowFor) };
  }
}
