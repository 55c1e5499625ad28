/** Riders in dnd5e's roll dialog. */

import type { RollDialog } from "../../foundry/host/hooks.ts";
import { say } from "../../foundry/host/language.ts";
import { d20Occasion, rollerOf } from "../../foundry/read/occasion.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { describeModifiers } from "../../rules/engine/describe.ts";
import { byId, same, unique } from "../../rules/engine/lists.ts";
import type { Rider } from "../../rules/engine/occasion.ts";
import { t } from "../../rules/engine/text.ts";
import { mount } from "../parts/live.ts";
import { draw } from "../parts/templates.ts";

function hintOf({ hint, modifiers, trades }: Rider): string {
  const phrases = hint ? [hint] : describeModifiers(modifiers.filter(({ kind }) => !trades || kind !== "noAdvantage"));
  const effects = phrases.map(say).join("; ");
  return trades ? say(t("riders.trades", { effects })) : effects;
}

function groupView(group: string, offered: Rider[], chosen: Rider[], dialogId: string) {
  const picked = chosen.find((rider) => rider.group === group);
  return {
    group,
    id: `${dialogId}-${group}`,
    label: say(t(`riders.${group}`)),
    choices: offered
      .filter((rider) => rider.group === group)
      .map(({ id, name }) => ({ id, label: say(name), selected: id === picked?.id })),
    hint: picked && hintOf(picked),
  };
}

/** Those that are refused for one reason share a line. */
function refusals(riders: Rider[]): string[] {
  const refused = riders.flatMap(({ name, refusal }) => (refusal ? { name, reason: say(refusal) } : []));
  return unique(refused.map(({ reason }) => reason)).map((reason) =>
    say(t("riders.refused", { riders: refused.flatMap((each) => (each.reason === reason ? each.name : [])), reason })),
  );
}

/** A rider that trades advantage leaves only the button that has it. */
function limitButtons(element: HTMLElement, trades: boolean): void {
  const buttons = element.querySelectorAll<HTMLButtonElement>(
    "button:is([data-action=normal], [data-action=disadvantage])",
  );
  for (const button of buttons) button.disabled = trades;
}

/** Runs at each render of the dialog, since a change of grip changes what may be had. */
export function drawRiders(dialog: RollDialog, element: HTMLElement): void {
  const { config, rolls } = dialog;
  const [roller, fieldset] = [rollerOf(config), element.querySelector("[data-application-part=configuration]")];
  if (!roller || !fieldset || !rolls[0]?.d20) return;
  const riders = subjectOf(roller).riders(d20Occasion(config, rolls[0].options.attackMode));
  const offered = riders.filter(({ refusal }) => !refusal);
  const asked = config.openWoundsRiders ?? offered.flatMap(({ id, suggested }) => (suggested ? id : []));
  const wanted = asked.flatMap((id) => byId(offered, id) ?? []);
  const chosen = wanted.filter((rider) => wanted.find(({ group }) => group === rider.group) === rider);

  let root = fieldset.querySelector<HTMLElement>(".ow-riders");
  if (!root && !riders.length) return;
  if (!root) {
    root = fieldset.appendChild(Object.assign(element.ownerDocument.createElement("div"), { className: "ow-riders" }));
    // The change then reaches the form, and dnd5e builds the roll again.
    root.addEventListener("change", () => {
      config.openWoundsRiders = [...root!.querySelectorAll("select")].flatMap(({ value }) => value || []);
    });
  }
  const groups = unique(offered.map(({ group }) => group)).map((group) =>
    groupView(group, offered, chosen, element.id),
  );
  const html = draw("riders", { groups, refusals: refusals(riders) });
  mount(root, { render: () => html, concerns: () => false, isTimely: () => false });
  limitButtons(
    element,
    chosen.some(({ trades }) => trades),
  );

  const [before = [], now] = [config.openWoundsRiders, chosen.map(({ id }) => id)];
  config.openWoundsRiders = now;
  if (!same(before, now)) dialog.rebuild();
}
