/** The seating order, for the GM to arrange. */

import { GM_SEAT, occupantOf, seatingOrder } from "./seats.ts";
import { say } from "../../foundry/host/language.ts";
import { saveSettings } from "../../foundry/settings/save.ts";
import { withOption } from "../../rules/engine/config.ts";
import { t } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import { toolButton } from "../../ui/parts/controls.ts";
import { draw } from "../../ui/parts/templates.ts";
import type { WindowContent } from "../../ui/apps/frame.ts";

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

const save = (change: (seats: string[]) => string[]) =>
  saveSettings((current) => withOption(RULES, current, "seatingOrder", change(seatingOrder())));

/** The table is round, so a seat that leaves one end of the list comes in at the other. */
const move = (id: string, by: number) =>
  save((seats) => {
    const from = seats.indexOf(id);
    return from < 0 ? seats : seats.toSpliced(from, 1).toSpliced((from + by + seats.length) % seats.length, 0, id);
  });

export default function seatingWindow(): WindowContent {
  return {
    icon: "chair",
    width: 380,
    templates: ["seating"],
    render: () => draw("seating", { title: say(t("seating.title")), icon: "chair", rows: seatingOrder().map(rowFor) }),
    connect: () => ({
      earlier: ({ id }) => move(id!, -1),
      later: ({ id }) => move(id!, 1),
      unseat: ({ id }) => save((seats) => seats.filter((seat) => seat !== id)),
    }),
  };
}
