/** The part of the Pass Days window in which the GM gives each patient a regime and a carer. */

import { resters } from "../../foundry/commands/pass-days.ts";
import { applyCare, hasRegimes } from "../../foundry/commands/regimes.ts";
import { findActor, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { currentUuid } from "../../foundry/read/forms.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { optionsOf } from "../../foundry/settings/store.ts";
import { isKey } from "../../rules/core/profile.ts";
import { usesLeft } from "../../rules/engine/creature.ts";
import { sum } from "../../rules/engine/lists.ts";
import { Refusal, signed, t } from "../../rules/engine/text.ts";
import { GOLD, money } from "../../rules/engine/units.ts";
import { nursingKits, unfitToNurse } from "../../rules/wounds/convalescence/care/nursing.ts";
import { needsCare, paceOf } from "../../rules/wounds/convalescence/care/regimes.ts";
import { REGIMES } from "../../rules/wounds/convalescence/care/state.ts";
import { convalescence } from "../../rules/wounds/convalescence/convalescence.ts";
import { candidates } from "../parts/picker.ts";

const viewOf = (actor: Actor5e) => subjectOf(actor).view(convalescence);

/** The party as carers, the best first: those who are fit and have a kit, by their Medicine. */
function partyCarers() {
  const carers = partyActors().map((actor) => {
    const view = viewOf(actor);
    const kits = nursingKits(view.creature);
    const [medicine, count] = [view.read("stats").skills.med?.total ?? 0, sum(kits, ({ gear }) => usesLeft(gear))];
    const endless = kits.some((kit) => kit.endless);
    const label = t(endless ? "regime.endless" : "regime.candidate", {
      name: actor.name,
      bonus: signed(medicine),
      count,
    });
    const rank = (unfitToNurse(view) ? 0 : 2) + Number(endless || count > 0);
    return { value: actor.uuid, label: say(label), rank, medicine };
  });
  return carers.sort((a, b) => b.rank - a.rank || b.medicine - a.medicine);
}

/** Everyone who could be named as this patient's carer: the party, and then the world's other creatures. */
function carerGroups(patient: Actor5e, chosen: string) {
  const party = partyCarers();
  const others = candidates("Actor", chosen)
    .filter(([uuid]) => !party.some(({ value }) => value === uuid))
    .map(([value, label]) => ({ value, label }));
  return Object.entries({ party, others })
    .map(([group, carers]) => ({
      label: say(t(`regime.${group}`)),
      choices: carers
        .filter(({ value }) => value !== patient.uuid)
        .map(({ value, label }) => ({ value, label, selected: value === chosen })),
    }))
    .filter(({ choices }) => choices.length);
}

const carerOf = (patient: Actor5e): Actor5e | undefined => findActor(currentUuid(viewOf(patient).state.carer));

function patientView(actor: Actor5e, index: number) {
  const view = viewOf(actor);
  const { regime } = view.state;
  const name = actor.token?.name ?? actor.name;
  const fee = money(view.options.hospiceFee * GOLD);
  const carer = carerOf(actor);
  return {
    id: `open-wounds-regime-${index}`,
    uuid: actor.uuid,
    name,
    regimes: REGIMES.map((value) => ({
      value,
      label: say(t(`regime.label.${value}`, { pace: paceOf(view, value), fee })),
      selected: value === regime,
      disabled: value === "hospice" && !view.options.helpAtHand,
    })),
    carer: regime === "nursed" && {
      label: say(t("regime.carerOf", { name })),
      isGone: !carer,
      groups: carerGroups(actor, carer?.uuid ?? ""),
    },
  };
}

/** The view model for `regimes.hbs`. It lists only those whom a regime could help. */
export function regimesView() {
  const patients = hasRegimes() ? resters().filter((actor) => isKey(viewOf(actor)) && needsCare(viewOf(actor))) : [];
  const { helpAtHand } = optionsOf(convalescence);
  return patients.length ? { helpAtHand, patients: patients.map(patientView) } : undefined;
}

/** The carer that a patient had last time, or else the best that there is. */
function likelyCarer(patient: Actor5e): Actor5e | undefined {
  return carerOf(patient) ?? findActor(carerGroups(patient, "")[0]?.choices[0]?.value ?? "");
}

/** Stores what one of the part's fields now holds. A list whose choice is refused goes back to what it was. */
export async function saveRegimeField(field: HTMLElement): Promise<void> {
  if (field instanceof HTMLInputElement) return applyCare({ helpAtHand: field.checked });
  if (!(field instanceof HTMLSelectElement)) return;
  try {
    const actor = findActor(field.dataset.actor ?? "");
    if (!actor) throw new Refusal(t("error.actorGone"));
    const isCarer = "carer" in field.dataset;
    const regime = isCarer ? "nursed" : field.value;
    const carer = isCarer ? findActor(field.value) : regime === "nursed" ? likelyCarer(actor) : undefined;
    await applyCare({ regimes: [{ actor, regime, carer }] });
  } catch (error) {
    for (const option of field.options) option.selected = option.defaultSelected;
    throw error;
  }
}
