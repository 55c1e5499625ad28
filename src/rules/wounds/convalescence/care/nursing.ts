/**
 * Settles who nurses whom before the days pass. Each creature then lives through them alone, so the carer's time and
 * kit are shared out here, and neither the order of the creatures nor an interruption can change the result.
 */

import * as v from "valibot";
import { isAble } from "../../../core/able.ts";
import { kitsOf } from "../../../core/kits.ts";
import { usesLeft, type Creature } from "../../../engine/creature.ts";
import type { View } from "../../../engine/rule.ts";
import { t, TextSchema, WordsSchema, type Text, type Words } from "../../../engine/text.ts";
import { DAY } from "../../../engine/units.ts";
import { isMending } from "../../injuries/recovery.ts";
import { injuriesOf, injuriesView, type Convalescence } from "../state.ts";
import { isPatient, mayFester, paceOf } from "./regimes.ts";
import { KitUseSchema } from "./state.ts";

/** One creature's part in the nursing. `id` is its UUID. */
export const ArrangementSchema = v.variant("role", [
  v.object({
    id: v.string(),
    role: v.literal("patient"),
    carer: v.string(),
    carerName: WordsSchema,
    kits: v.array(KitUseSchema),
  }),
  v.object({ id: v.string(), role: v.literal("unattended"), reason: TextSchema }),
  v.object({ id: v.string(), role: v.literal("carer"), days: v.number(), patients: v.array(WordsSchema) }),
]);
export type Arrangement = v.InferOutput<typeof ArrangementSchema>;
type KitUse = v.InferOutput<typeof KitUseSchema>;

/** A creature's name as another's card or tab may show it. */
export const shownName = ({ hidden, name }: Creature): Words => (hidden ? t("card.someone") : name);

/** The most days of nursing that the patient could need, if every check failed. Infection has no such bound. */
function daysNeeded(view: View<Convalescence>, days: number): number {
  const injuries = injuriesOf(view);
  if (injuriesView(view).state.risks.length || injuries.some(mayFester)) return days;
  const longest = Math.max(...injuries.filter(isMending).map(({ healsAt }) => healsAt - view.now));
  const slowest = Math.min(paceOf(view, "bed-rest"), paceOf(view, "nursed"));
  return Math.min(days, Math.max(1, Math.ceil(longest / slowest / DAY)));
}

/** The carer's kits that will do for nursing. A herbalist's will not. */
export const nursingKits = (carer: Creature) => kitsOf(carer).filter(({ type }) => type !== "herbalists");

/** Up to `most` of the carer's kit uses, the cheapest first. */
function kitUsesOf(carer: Creature, most: number): KitUse[] {
  return nursingKits(carer)
    .sort((a, b) => +b.endless - +a.endless || a.gear.price - b.gear.price)
    .flatMap(({ gear, endless }) =>
      Array<KitUse>(endless ? most : Math.min(most, usesLeft(gear))).fill({
        gear: endless ? "" : gear.id,
        name: gear.name,
      }),
    )
    .slice(0, most);
}

/** Why a creature cannot nurse anybody. */
export function unfitToNurse(carer: View<Convalescence>): Text | undefined {
  const name = shownName(carer.creature);
  if (!isAble(carer)) return t("regime.carerUnable", { name });
  return isPatient(carer) ? t("regime.carerInBed", { name }) : undefined;
}

/** Shares one carer's kit uses among its patients, in the order in which they will be needed. */
function shareOut(carer: View<Convalescence>, patients: View<Convalescence>[], days: number): Arrangement[] {
  const week = carer.options.nursingKitDays;
  const { uuid } = carer.creature;
  const supply = kitUsesOf(carer.creature, patients.length * Math.ceil(days / week));
  const shares = patients.map((view) => {
    const kits: KitUse[] = [];
    return { view, needed: daysNeeded(view, days), covered: view.state.kitDays, kits };
  });
  for (const use of supply) {
    const [next] = shares.filter(({ covered, needed }) => covered < needed).sort((a, b) => a.covered - b.covered);
    if (!next) break;
    next.kits.push(use);
    next.covered += week;
  }
  const carerName = shownName(carer.creature);
  const nursed = shares.filter(({ covered }) => covered > 0);
  const tending: Arrangement = {
    id: uuid,
    role: "carer",
    days: Math.max(0, ...nursed.map(({ covered, needed }) => Math.min(covered, needed))),
    patients: nursed.map(({ view }) => shownName(view.creature)),
  };
  return [
    ...shares.map(
      ({ view, kits }) => ({ id: view.creature.uuid, role: "patient", carer: uuid, carerName, kits }) as const,
    ),
    ...(nursed.length ? [tending] : []),
  ];
}

/**
 * Arranges the nursing of these creatures. Where a carer is named by too many, the first in the list are nursed.
 * `formOf` gives the UUID of the form that a carer is in now.
 */
export function arrangeNursing(views: View<Convalescence>[], days: number, formOf = (uuid: string) => uuid) {
  const arranged: Arrangement[] = [];
  const wards = new Map<string, { carer: View<Convalescence>; patients: View<Convalescence>[] }>();
  for (const view of views.filter((each) => each.state.regime === "nursed" && isPatient(each))) {
    const carer = view.other(formOf(view.state.carer));
    if (!carer) continue;
    const ward = wards.get(carer.creature.uuid) ?? { carer, patients: [] };
    const count = view.options.nursingPatients;
    const isFull = ward.patients.length >= count;
    const reason = isFull ? t("regime.carerBusy", { name: shownName(carer.creature), count }) : unfitToNurse(carer);
    if (reason) arranged.push({ id: view.creature.uuid, role: "unattended", reason });
    else wards.set(carer.creature.uuid, { carer, patients: [...ward.patients, view] });
  }
  return [...arranged, ...[...wards.values()].flatMap(({ carer, patients }) => shareOut(carer, patients, days))];
}
