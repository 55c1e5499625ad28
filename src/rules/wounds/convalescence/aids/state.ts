/** The options for aids, a shoulder and adapting, and what is stored for them. */

import * as v from "valibot";
import { WorldTime } from "../../../engine/clock.ts";
import { choice, number, ours, type Field } from "../../../engine/fields.ts";
import { listOf } from "../../../engine/slices.ts";
import { t } from "../../../engine/text.ts";
import { AID_IDS, AIDS, aidName, type AidId } from "./kinds.ts";

const list = <E extends v.ObjectEntries>(entries: E) => v.optional(listOf(entries), () => []);

export const fields = {
  /** By the id of an injury or a loss, the world time from which its saves to adapt are counted. */
  lasting: list({ since: WorldTime }),
  /** By the same ids, the saves to adapt that have been made, and whether the next has been asked for. */
  adapting: list({ passed: v.number(), failed: v.number(), asked: v.boolean() }),
  /** By the id of an injury, the world time up to which its splint has been counted. */
  splinted: list({ since: WorldTime }),
  /** The creature that this one leans on or supports, by its UUID. `self` tells a copy or a form from the original. */
  shoulder: list({ role: v.picklist(["leans", "lends"]), self: v.string() }),
};

export const blank = () => ({ lasting: [], adapting: [], splinted: [], shoulder: [] });

/** The fields that only keep track. */
export const bookkeeping = ["lasting", "splinted"];

/** The name of the option that holds an aid's price, such as `pegLegPrice`. */
export const priceOption = (id: AidId): string =>
  `${id.replace(/-(.)/g, (_, next: string) => next.toUpperCase())}Price`;

const prices = AID_IDS.map((id): [string, Field] => [
  priceOption(id),
  { type: "money", default: AIDS[id].price, label: t("aids.priceOf", { aid: aidName(id) }), ours: true },
]);

export const options = {
  /** The aids that a player may buy without asking the GM. */
  aidsForSale: choice("simpleAids", "noAids", "mundaneAids", "allAids"),
  ...ours({
    splintPercent: number(25, 0, 100),
    chairSpeed: number(25, 5, 120),
    jointedHandPenalty: number(1, 0, 10),
    adaptDays: number(30, 1, 365),
    adaptDc: number(15, 1, 30),
    adaptDcStep: number(2, 0, 10),
  }),
  ...Object.fromEntries(prices),
};

export const prompts = ["adapt", "aid-sale"] as const;

/** The id of the injury or loss that an aid was got or chosen for. It serves that one first. */
export const itemFields = { meantFor: v.string() };

export const blankItem = () => ({ meantFor: "" });
