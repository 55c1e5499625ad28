/** Names what the rules did to one of dnd5e's own rolls, in its dialog and on its card. */

import * as v from "valibot";
import { TextSchema } from "../../rules/engine/text.ts";
import { mount } from "./live.ts";
import { draw } from "./templates.ts";
import { explained } from "./terms.ts";

const CausesSchema = v.array(TextSchema);

/** Appends the causes that are stored in a message's flags. It does nothing if they are unreadable or already there. */
export function drawCauses(stored: unknown, parent: Element): void {
  const causes = v.safeParse(CausesSchema, stored);
  if (!causes.success || parent.querySelector(":scope > .ow-causes")) return;
  const root = Object.assign(parent.ownerDocument.createElement("div"), { className: "open-wounds ow-causes" });
  parent.append(root);
  mount(root, { render: () => draw("causes", { causes: causes.output.map(explained) }) });
}
