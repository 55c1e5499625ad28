/** Shows the GM the later steps that an Undo would take back too, and asks whether to go on. */

import type { Confirm } from "../../foundry/commands/undo.ts";
import { say } from "../../foundry/host/language.ts";
import { unique } from "../../rules/engine/lists.ts";
import { t } from "../../rules/engine/text.ts";
import { duration } from "../../rules/engine/units.ts";
import { button } from "../parts/controls.ts";
import { draw } from "../parts/templates.ts";
import { showWindow } from "../apps/frame.ts";

/** Closing the window declines. */
export const confirmUndo: Confirm = ({ steps, rewind }) =>
  new Promise((resolve, reject) => {
    const creatures = unique(steps.map(({ name }) => name)).map((name) => ({
      name,
      steps: steps.filter((step) => step.name === name).map(({ lines }) => lines.map(say).join(" · ")),
    }));
    const view = {
      creatures,
      clock: rewind > 0 && say(t("undo.clock", { time: duration(rewind) })),
      buttons: [
        button({ ow: "agree" }, t("undo.confirm"), { icon: "rotate-left", primary: true }),
        button({ ow: "decline" }, t("undo.cancel"), { icon: "xmark" }),
      ],
    };
    showWindow("undo", {
      title: t("undo.title"),
      icon: "rotate-left",
      width: 440,
      templates: ["confirm-undo"],
      render: () => draw("confirm-undo", view),
      connect: (frame) => ({
        agree() {
          resolve(true);
          return frame.close();
        },
        decline: () => frame.close(),
      }),
      onClose: () => resolve(false),
    }).catch(reject);
  });
