/** The whole party's renown, and one deed for several characters at once. */

import { takeAction } from "../../foundry/commands/actions.ts";
import { findActor, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { markedActors, partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { config } from "../../foundry/settings/store.ts";
import { deedRow } from "../../rules/campaign/renown/controls.ts";
import { deedFields, factionName, factionsOf } from "../../rules/campaign/renown/factions.ts";
import { renown } from "../../rules/campaign/renown/renown.ts";
import { deedsOf, scoreWith } from "../../rules/campaign/renown/state.ts";
import { flag } from "../../rules/engine/fields.ts";
import { unique } from "../../rules/engine/lists.ts";
import { anyRule } from "../../rules/engine/rule.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { button, manualButton } from "../../ui/parts/controls.ts";
import { fieldView, valueOf } from "../../ui/parts/fields.ts";
import { panelView } from "../../ui/parts/panels.ts";
import { draw } from "../../ui/parts/templates.ts";
import type { Frame, WindowContent } from "../../ui/apps/frame.ts";

const viewOf = (actor: Actor5e) => subjectOf(actor).view(renown);

/** The players' characters, and any other that has made a name. */
const characters = () =>
  unique([
    ...partyActors().filter(({ type }) => type === "character"),
    ...markedActors().filter((actor) => viewOf(actor).state.deeds.length),
  ]);

const factions = () => factionsOf(config().options.factions as string, characters().map(viewOf), { forGm: true });

function scores(): string {
  const names = factions();
  const rows = characters().map((actor) => ({
    name: actor.name,
    scores: names.map((name) => say(t("card.plain", { text: scoreWith(viewOf(actor), name) }))),
  }));
  return draw("renown", {
    factions: names.map((name) => say(factionName(name))),
    rows,
    manual: manualButton(anyRule(renown)),
  });
}

function form(): string {
  const fields = Object.entries(deedFields(factions())).map(([name, field]) => {
    const view = fieldView(name, field, field.default, t(`input.${name}`), `inputHint.${name}`);
    return { ...view, id: `${view.id}-deed` };
  });
  const who = characters().map(({ uuid, name }) => fieldView(uuid, flag(true), true, name, ""));
  const confirm = button({ ow: "record" }, t("action.changeRenown.name"), { icon: "plus-minus", primary: true });
  return who.length ? draw("renown-deed", { fields, who, confirm }) : "";
}

function logs(): string {
  const panels = characters().flatMap((actor) => {
    const rows = deedsOf(viewOf(actor)).toReversed().map(deedRow);
    const title = t("card.plain", { text: actor.name });
    return rows.length ? panelView(subjectOf(actor), anyRule(renown), { title, rows, plain: true }, true) : [];
  });
  return panels.map((panel) => draw("panel", { ...panel, manual: undefined })).join("");
}

/** Every character's part is checked before any is changed. */
async function record({ root }: Frame): Promise<void> {
  const controls = [...root.querySelectorAll<HTMLInputElement>("[name]")];
  const actors = controls.flatMap(({ checked, name }) => (checked && findActor(name)) || []);
  const inputs = Object.fromEntries(controls.map((input) => [input.name, valueOf(input)]));
  if (!actors.length) throw new Refusal(t("renown.nobody"));
  for (const actor of actors) subjectOf(actor).prepare({ action: "changeRenown", inputs });
  const card = foundry.utils.randomID();
  for (const actor of actors) await takeAction(actor, "changeRenown", { inputs, card });
  for (const input of controls) if (input.name === "renownReason") input.value = "";
}

export default function renownWindow(): WindowContent {
  return {
    icon: renown.icon,
    width: 600,
    height: 640,
    templates: ["field", "renown", "renown-deed"],
    regions: { scores, form, logs },
    connect: (frame) => ({ record: () => record(frame) }),
  };
}
