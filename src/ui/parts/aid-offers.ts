/** View models for what convalescence adds to the row of an injury or a loss: its tags, and the aids on offer. */

import { findActor, world } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { perFoot } from "../../foundry/read/distance.ts";
import type { Row } from "../../rules/engine/panels.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { money } from "../../rules/engine/units.ts";
import { AIDS } from "../../rules/wounds/convalescence/aids/kinds.ts";
import { easingOf, prospectsFor, type Prospect } from "../../rules/wounds/convalescence/aids/outlook.ts";
import { button } from "./controls.ts";

function offerView({ creature }: Subject, { aid, name, target, price, isForSale, spare, changes }: Prospect) {
  const press = (id: string, label: Text, hint: Text) =>
    button({ ow: "action", actor: creature.uuid, id, target }, label, { hint: say(hint) });
  const args = { aid: name, cost: money(price) };
  const offer = (id: string, how: string) => press(id, t(`aids.offer.${how}.label`), t(`aids.offer.${how}.hint`, args));
  const buying = world().user.isGM
    ? [offer("sellAid", "buy"), offer("giveAid", "give")]
    : [offer("buyAid", isForSale ? "buy" : "ask")];
  return {
    name: say(name),
    icon: AIDS[aid].icon,
    price: spare === "packed" ? say(t("aids.offer.carried")) : say(args.cost),
    changes: changes.map(say).join("; "),
    buttons: [...(spare ? [offer("useAid", spare)] : []), ...(spare === "packed" ? [] : buying)],
  };
}

/** The row with what eases it among its tags. */
export function withEasing(subject: Subject, row: Row): Row {
  const tags = row.target ? easingOf(subject, row.target) : [];
  return tags.length ? { ...row, tags: [...(row.tags ?? []), ...tags] } : row;
}

/** The aids that would help the injury or loss on this row. They are offered only to the creature's owners. */
export function aidOffers(subject: Subject, { target }: Row, isOwner: boolean) {
  if (!target || !isOwner) return [];
  const units = findActor(subject.creature.uuid)?.system.attributes.movement.units || "ft";
  const prospects = prospectsFor(subject, target, { units, perFoot: perFoot(units) });
  return prospects.map((prospect) => offerView(subject, prospect));
}
