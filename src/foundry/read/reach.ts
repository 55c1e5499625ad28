/** Says what keeps a healer from a patient in combat: the distance between their tokens, or somebody else's turn. */

import { care } from "../../rules/core/care.ts";
import { exceptionFor } from "../../rules/core/overrule.ts";
import { distance, SQUARE } from "../../rules/core/space.ts";
import { t, Unavailable, type Text } from "../../rules/engine/text.ts";
import type { Actor5e, Token5e } from "../host/documents.ts";
import { currentTurn, seatOf, type Seat } from "./combat.ts";
import { appearanceOf } from "./creature.ts";
import { perFoot } from "./distance.ts";
import { figureOf } from "./figures.ts";
import { subjectOf } from "./situation.ts";
import { hasTheTurn } from "./whose-turn.ts";

/** The refusal of a treatment for reach or turn, which a GM may overrule. */
export class Hindrance extends Unavailable {
  /** The key of the combat turn that is running. */
  readonly turn: string;

  constructor(text: Text, turn: string) {
    super(text);
    this.turn = turn;
  }
}

/** A creature that fights without a token has none, whatever tokens it has left on other scenes. */
function tokensOf(actor: Actor5e, seat: Seat | undefined): Token5e[] {
  if (actor.token) return [actor.token];
  const fighting = seat?.combatant.token;
  if (seat && !fighting) return [];
  const others = actor.getDependentTokens({ linked: true }).filter(({ parent }) => parent !== fighting?.parent);
  return fighting ? [fighting, ...others] : others;
}

/** Only a scene on which one of the two is fighting counts, since tokens stay behind on the scenes that were left. */
function outOfReach(healer: Actor5e, patient: Actor5e): Text | undefined {
  const seats = [seatOf(healer), seatOf(patient)];
  const [own, others] = [tokensOf(healer, seats[0]), tokensOf(patient, seats[1])];
  if (!own.length || !others.length) return undefined;
  const isFoughtOn = ({ parent }: Token5e) => seats.some((seat) => seat?.combatant.token?.parent === parent);
  const pairs = own
    .filter(isFoughtOn)
    .flatMap((one) =>
      others
        .filter(({ parent }) => parent === one.parent)
        .map((other) => ({ other, feet: distance(figureOf(one), figureOf(other)) })),
    );
  const [nearest] = pairs.sort((a, b) => a.feet - b.feet);
  const names = { healer: appearanceOf(healer).name, patient: appearanceOf(patient).name };
  if (!nearest) return t("reach.elsewhere", names);
  if (nearest.feet <= SQUARE) return undefined;
  if (nearest.other.hidden) return t("reach.unseen", names);
  const units = nearest.other.parent?.grid.units ?? "";
  const length = (feet: number) => `${Math.round(feet * perFoot(units) * 10) / 10} ${units}`.trim();
  return t("reach.tooFar", { ...names, distance: length(nearest.feet), reach: length(SQUARE) });
}

/** A healer that is not in the combat has no turn to wait for, and acts in the one that is running. */
export function hindranceTo(healer: Actor5e, patient: Actor5e): Hindrance | undefined {
  const seat = seatOf(healer);
  const turn = currentTurn((seat ?? seatOf(patient))?.combat);
  if (!turn || exceptionFor(subjectOf(healer).view(care), { patient: patient.uuid, turn })?.allowed) return undefined;
  const waiting = seat && !hasTheTurn(healer, seat) && t("reach.notTheirTurn", { name: appearanceOf(healer).name });
  const far = healer !== patient && outOfReach(healer, patient);
  const reason = waiting && far ? t("reach.both", { waiting, far }) : waiting || far;
  return reason ? new Hindrance(reason, turn) : undefined;
}
