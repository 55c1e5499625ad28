/** What convalescence adds to the row of an injury or a loss: how it has been eased, and the aids that would help it. */

import { isKey } from "../../../core/profile.ts";
import type { Creature } from "../../../engine/creature.ts";
import { byId, copy, without } from "../../../engine/lists.ts";
import { SPEEDS, speedWith, type Speed } from "../../../engine/modifiers.ts";
import type { View } from "../../../engine/rule.ts";
import { Subject } from "../../../engine/subject.ts";
import { t, type Text } from "../../../engine/text.ts";
import { duration } from "../../../engine/units.ts";
import { FUNCTIONS, GRADES } from "../../body/grades.ts";
import { easedHarms, harmsOf, type Harm } from "../../body/harms.ts";
import { injuriesOf, injuriesView, type Convalescence } from "../state.ts";
import { adaptingInWords } from "./adapting.ts";
import { aidsInUse } from "./fitting.ts";
import { isForSale, offerId, offerOf, priceOf, type Offer } from "./getting.ts";
import { AID_IDS, AIDS, aidName, type AidId } from "./kinds.ts";
import { splintedRecovery } from "./splint.ts";

declare module "../../../engine/readings.ts" {
  interface Readings {
    /** The speeds that the creature has, in feet, without this module's penalties. */
    speeds: Partial<Record<Speed, number>>;
  }
}

/** An aid that would help, ready to be shown. */
export interface Prospect {
  aid: AidId;
  name: Text;
  /** The `target` of the actions that get it. */
  target: string;
  /** Its price in copper pieces, and whether a player may buy it without asking. */
  price: number;
  isForSale: boolean;
  /** Whether the creature carries one that is not equipped, or has one on another part. */
  spare: "packed" | "inUse" | undefined;
  changes: Text[];
}

/** The unit that a sheet gives speeds in, and how much of it a foot is. */
export interface Length {
  units: string;
  perFoot: number;
}

const FEET: Length = { units: "ft", perFoot: 1 };

const RULE = { id: "convalescence" };
const viewOf = (subject: Subject) => subject.view<Convalescence>(RULE);

/** Each of the creature's speeds under all its penalties, in feet. */
export function speedsOf(subject: Subject): Partial<Record<Speed, number>> {
  const whole = viewOf(subject).read("speeds");
  const modifiers = subject.modifierGroups().flatMap((group) => group.modifiers);
  return Object.fromEntries(
    SPEEDS.flatMap((kind) => (whole[kind] ? [[kind, speedWith(whole[kind], modifiers, kind)]] : [])),
  );
}

/** The creature with the aid on, and with the stump healed that the aid would wait for. */
function withAid({ creature, world }: Subject, { gear, harm, waits }: Offer): Subject {
  const changed: Creature = copy({ ...creature, gear: [gear, ...creature.gear] });
  const subject = new Subject(changed, world);
  const stump = waits && byId(subject.fact("losses") ?? [], harm.id)?.stump;
  const { state } = injuriesView(viewOf(subject));
  if (stump) state.injuries = without(state.injuries, stump);
  return subject;
}

/** The change to the walking speed, or else to any other, in the sheet's units. */
function speedChanges(before: Subject, after: Subject, { units, perFoot }: Length): Text[] {
  const shown = (feet = 0) => Math.round(10 * Math.floor(feet) * perFoot) / 10;
  const [old, now] = [speedsOf(before), speedsOf(after)];
  const kinds = SPEEDS.filter((kind) => old[kind] !== now[kind]);
  return (kinds.includes("walk") ? (["walk"] as const) : kinds).map((kind) =>
    t(kind === "walk" ? "aids.change.walk" : "aids.change.speed", {
      speed: t(`speed.${kind}`),
      from: shown(old[kind]),
      to: shown(now[kind]),
      units,
    }),
  );
}

const gradeWord = (grade: number | undefined) =>
  grade ? t(`grade.${GRADES[grade - 1]}`) : t("aids.change.unhindered");

const easedOf = (view: View, id: string): Harm["grades"] => byId(easedHarms(view).harms, id)?.grades ?? {};

/** One text for each function whose grade differs. */
const gradeChanges = (key: "grade" | "eased", from: Harm["grades"], to: Harm["grades"]): Text[] =>
  FUNCTIONS.filter((name) => from[name] !== to[name]).map((name) =>
    t(`aids.change.${key}`, { function: t(`function.${name}`), from: gradeWord(from[name]), to: gradeWord(to[name]) }),
  );

/** What the aid does that no grade or speed shows. */
function ownChanges(view: View<Convalescence>, { aid, harm }: Offer): Text[] {
  if (aid === "hook") return [t("aids.change.hook")];
  if (aid === "jointed-hand") return [t("aids.change.jointedHand", { value: view.options.jointedHandPenalty })];
  if (AIDS[aid].make === "magical") return [t("aids.change.whole")];
  if (aid !== "splint") return [];
  const left = (byId(injuriesOf(view), harm.id)?.healsAt ?? view.now) - view.now;
  const [from, to] = [duration(left), duration(splintedRecovery(view, left))];
  return [from.args?.count === to.args?.count ? t("aids.change.sooner") : t("aids.change.splint", { from, to })];
}

const handsTaken = (subject: Subject) => easedHarms(viewOf(subject)).inHand?.length ?? 0;

/** What would change, which is found by asking the rules about a copy of the creature that has the aid. */
function changesWith(before: Subject, offer: Offer, length: Length): Text[] {
  const [after, view] = [withAid(before, offer), viewOf(before)];
  const { id } = offer.harm;
  const speeds = speedChanges(before, after, length);
  const isChair = offer.aid === "wheeled-chair";
  if (isChair && (speedsOf(after).walk ?? 0) <= (speedsOf(before).walk ?? 0)) return [];
  const hands = handsTaken(after) - handsTaken(before);
  return [
    ...speeds,
    ...(isChair ? [] : gradeChanges("grade", easedOf(view, id), easedOf(viewOf(after), id))),
    ...ownChanges(view, offer),
    ...(hands ? [t(hands > 0 ? "aids.change.takesHand" : "aids.change.freesHand")] : []),
    ...(offer.waits ? [t("aids.change.fitted")] : []),
  ];
}

/** The aids that would help the injury or loss with this id, the cheapest first. An ordinary NPC is offered none. */
export function prospectsFor(subject: Subject, id: string, length = FEET): Prospect[] {
  const view = viewOf(subject);
  const harm = subject.isOn(RULE.id) && isKey(view) ? byId(harmsOf(view), id) : undefined;
  const offers = AID_IDS.flatMap((aid) => (harm && offerOf(view, aid, harm)) || []);
  const prospects = offers.map((offer): Prospect => {
    const { aid, spare } = offer;
    return {
      aid,
      name: aidName(aid),
      target: offerId(offer),
      price: priceOf(view, aid),
      isForSale: isForSale(view, aid),
      spare: spare && (spare.equipped ? "inUse" : "packed"),
      changes: changesWith(subject, offer, length),
    };
  });
  return prospects.filter(({ changes }) => changes.length).sort((a, b) => a.price - b.price);
}

/** Says what is helping the injury or loss with this id, what its grades come to, and how adapting stands. */
export function easingOf(subject: Subject, id: string): Text[] {
  if (!subject.isOn(RULE.id)) return [];
  const view = viewOf(subject);
  const harm = byId(harmsOf(view), id);
  const aids = aidsInUse(view).filter(({ harms }) => byId(harms, id));
  return [
    ...aids.map(({ gear }) => t("aids.with", { aid: gear.name })),
    // The row of a loss gives its eased grades itself.
    ...(harm && !harm.lost ? gradeChanges("eased", harm.grades, easedOf(view, id)) : []),
    ...adaptingInWords(view, id),
  ];
}
