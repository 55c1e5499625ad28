/** Puts into words what a treatment would take, and how likely it is to work, as far as this user may know. */

import { mayKnowNumbers } from "../../foundry/commands/actions.ts";
import { formulaOf } from "../../foundry/host/dice.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { viewerOf } from "../../foundry/read/viewer.ts";
import { chanceOf } from "../../lab/chance.ts";
import { passing, type Outlook } from "../../rules/core/treatment.ts";
import type { Act } from "../../rules/engine/events.ts";
import { clamp } from "../../rules/engine/lists.ts";
import type { RollRequest } from "../../rules/engine/questions.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { duration } from "../../rules/engine/units.ts";

/** Whether this user may know the DC of a treatment, and so its chance. `from` says who set the DC. */
export function knowsDc(patient: Actor5e, from: string): boolean {
  const viewer = viewerOf();
  return viewer.isGM || (mayKnowNumbers(patient) && viewer.knowsDc(from));
}

/** Only what is certain reads as 0% or 100%. */
export function percentOf(chance: number): number {
  const isCertain = chance < 1e-9 || chance > 1 - 1e-9;
  return isCertain ? Math.round(chance * 100) : clamp(Math.round(chance * 100), 1, 99);
}

/** Works out one roller's chances. It has dnd5e build each kind of roll once, so make a new one for each render. */
export class Chances {
  readonly #roller: Actor5e;
  readonly #formulas = new Map<string, Promise<string | undefined>>();

  constructor(roller: Actor5e) {
    this.#roller = roller;
  }

  /** The chance from 0 to 1, and the words for it. There is none for a roll whose dice cannot be counted. */
  async of(patient: Actor5e, check: RollRequest, dc: number): Promise<{ chance: number; text: Text } | undefined> {
    const kind = JSON.stringify({ ...check, dc: 0 });
    if (!this.#formulas.has(kind)) this.#formulas.set(kind, formulaOf(this.#roller, check));
    const formula = (await this.#formulas.get(kind)) ?? "";
    const chance = chanceOf(formula, passing(subjectOf(patient), check, dc));
    if (chance === undefined) return undefined;
    const text = t("treat.chance", { percent: percentOf(chance) });
    if (/d20\S*(adv|kh)/.test(formula)) return { chance, text: t("treat.advantage", { chance: text }) };
    return { chance, text: /d20\S*(dis|kl)/.test(formula) ? t("treat.disadvantage", { chance: text }) : text };
  }
}

export function describeTime({ seconds }: Outlook, takes?: Act): Text {
  if (seconds) return duration(seconds);
  return takes ? t("treat.takes", { act: t(`act.${takes}`) }) : t("treat.moment");
}

export function describeKit({ kit }: Outlook): Text {
  if (!kit) return t("treat.noKit");
  const { kitName, left } = kit;
  return left === null ? t("treat.endlessKit", { kit: kitName }) : t("treat.kit", { kit: kitName, count: left });
}
