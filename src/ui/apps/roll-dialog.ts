/** Adds to dnd5e's roll dialog: what modifies the roll, and the lists of riders that the roller may choose. */

import { followGrip } from "../../foundry/capture/rolls.ts";
import { ID } from "../../foundry/host/documents.ts";
import { listen, type RollDialog } from "../../foundry/host/hooks.ts";
import { say } from "../../foundry/host/language.ts";
import { d20Occasion, rollerOf } from "../../foundry/read/occasion.ts";
import { heedsRolls } from "../../foundry/read/roll-modifiers.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { describeModifiers } from "../../rules/engine/describe.ts";
import { byId, same, unique } from "../../rules/engine/lists.ts";
import type { Rider } from "../../rules/engine/occasion.ts";
import { t } from "../../rules/engine/text.ts";
import { drawCauses } from "../parts/causes.ts";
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

/** Says why riders cannot be chosen. Riders that are refused for the same reason share a line. */
function refusals(riders: Rider[]): string[] {
  const refused = riders.flatMap(({ name, refusal }) => (refusal ? { name, reason: say(refusal) } : []));
  return unique(refused.map(({ reason }) => reason)).map((reason) =>
    say(t("riders.refused", { riders: refused.flatMap((each) => (each.reason === reason ? each.name : [])), reason })),
  );
}

/** A rider that is paid for with advantage leaves only the dialog's Advantage button enabled. */
function limitButtons(element: HTMLElement, trades: boolean): void {
  const buttons = element.querySelectorAll<HTMLButtonElement>(
    "button:is([data-action=normal], [data-action=disadvantage])",
  );
  for (const button of buttons) button.disabled = trades;
}

function addRiderList(fieldset: Element, { config }: RollDialog): HTMLElement {
  const root = Object.assign(fieldset.ownerDocument.createElement("div"), { className: "ow-riders" });
  // The event then bubbles to the form, and dnd5e builds the roll again.
  root.addEventListener("change", () => {
    config.openWoundsRiders = [...root.querySelectorAll("select")].flatMap(({ value }) => value || []);
  });
  return fieldset.appendChild(root);
}

/** Runs at each render of the dialog, because another attack mode may offer other riders. */
function drawRiders(dialog: RollDialog, element: HTMLElement): void {
  const { config, rolls } = dialog;
  const [roller, fieldset] = [rollerOf(config), element.querySelector("[data-application-part=configuration]")];
  if (!roller || !fieldset || !rolls[0]?.d20) return;
  const riders = subjectOf(roller).riders(d20Occasion(config, rolls[0].options.attackMode));
  const offered = riders.filter(({ refusal }) => !refusal);
  const asked = config.openWoundsRiders ?? offered.flatMap(({ id, suggested }) => (suggested ? id : []));
  const wanted = asked.flatMap((id) => byId(offered, id) ?? []);
  const chosen = wanted.filter((rider) => wanted.find(({ group }) => group === rider.group) === rider);

  const existing = fieldset.querySelector<HTMLElement>(".ow-riders");
  if (!existing && !riders.length) return;
  const root = existing ?? addRiderList(fieldset, dialog);
  const groups = unique(offered.map(({ group }) => group)).map((group) =>
    groupView(group, offered, chosen, element.id),
  );
  const html = draw("riders", { groups, refusals: refusals(riders) });
  mount(root, { render: () => html });
  limitButtons(
    element,
    chosen.some(({ trades }) => trades),
  );

  const [before = [], now] = [config.openWoundsRiders, chosen.map(({ id }) => id)];
  config.openWoundsRiders = now;
  if (!same(before, now)) dialog.rebuild();
}

/** dnd5e takes the button that it suggests from the configuration, and does not draw the buttons again by itself. */
function followAttackMode(dialog: RollDialog & Partial<{ render(options: object): unknown }>): void {
  const advantageMode = followGrip(dialog.config, dialog.message ?? {}, dialog.rolls[0]?.options.attackMode);
  if (advantageMode === undefined) return;
  for (const { options } of dialog.config.rolls ?? []) Object.assign(options ?? {}, { advantageMode });
  dialog.rebuild();
  dialog.render?.({ parts: ["buttons"] });
}

export function watchRollDialogs(): void {
  listen("renderRollConfigurationDialog", (dialog, element) => {
    followAttackMode(dialog);
    const causes = foundry.utils.getProperty(dialog.message ?? {}, `data.flags.${ID}.causes`);
    const formulas = element.querySelector(".formulas")?.parentElement;
    if (causes && formulas) drawCauses(causes, formulas);
    // No button of the module's is here to start from, so the first term is a tab stop.
    element.querySelector(".ow-causes .ow-term")?.setAttribute("tabindex", "0");
    if (heedsRolls()) drawRiders(dialog, element);
  });
}
