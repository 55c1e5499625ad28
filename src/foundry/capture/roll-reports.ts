/** Reports the results that rules care about: low attack rolls, natural 1s on saves, failed saves and death saves. */

import { openPrompts } from "../../rules/status.ts";
import { castLevel } from "../compat/dnd5e.ts";
import { causedBy, listenToResult } from "./revisions.ts";
import { listen } from "../host/hooks.ts";
import { ID, isCreature, type Actor5e, type Roll5e } from "../host/documents.ts";
import { request } from "../authority/requests.ts";
import { reportFailure } from "../host/notices.ts";
import { currentTurn, seatOf } from "../read/combat.ts";
import { readActor, subjectOf } from "../read/situation.ts";
import { audienceOf, showsChallenge } from "../read/viewer.ts";
import { report } from "../authority/dry-run.ts";

/** The highest d20 at which an item that bears a rule's mark can fail. Of any other item, only a 1 is reported. */
const LOW_ROLL = 4;

/** Reports a save that was rolled from a spell's card and failed. */
async function reportFailedSave(actor: Actor5e, roll: Roll5e): Promise<void> {
  const card = roll.isFailure ? roll.parent?.getOriginatingMessage() : undefined;
  const spell = card?.getAssociatedItem();
  const dc = roll.options.target;
  if (!card || spell?.type !== "spell" || dc === undefined) return;
  const damageTypes = (card.getAssociatedActivity()?.damage?.parts ?? []).flatMap(({ types }) => [...types]);
  const spellLevel = castLevel(card) ?? spell.system.level ?? 0;
  // Where dnd5e hides a DC, it also hides whether the save was made.
  const audience = showsChallenge(card) ? audienceOf(roll.parent) : { seenBy: [] };
  const failure = { type: "saveFailed", dc, spellLevel, damageTypes, ...audience } as const;
  await report(actor, { ...failure, ...causedBy(roll) }, { card: card.id });
}

/**
 * Treats a death save from the sheet as the answer to a rule's open prompt for one. Returns whether there was such a
 * prompt.
 */
function takeDeathSave(actor: Actor5e, { total, d20, parent }: Roll5e): boolean {
  const reading = readActor(actor);
  const prompts = openPrompts(subjectOf(actor, reading), reading.journal.prompts);
  const prompt = prompts.find(({ roll }) => roll?.type === "save" && !roll.ability)?.id;
  if (!prompt) return false;
  const rolled = { total, natural: d20?.total ?? 0, ...audienceOf(parent), ...(parent && { message: parent.id }) };
  request(actor, { type: "answer", prompt, rolled }).catch((error) => reportFailure(error, "rollDeathSave"));
  return true;
}

export function reportRolls(): void {
  listenToResult("dnd5e.postRollAttack", ([roll], { subject: activity }) => {
    const { actor, item } = activity;
    const natural = roll?.d20?.total ?? Infinity;
    if (!roll || !isCreature(actor) || natural > (ID in item._source.flags ? LOW_ROLL : 1)) return undefined;
    const { rolls } = activity.getDamageConfig({ attackMode: roll.options.attackMode });
    const damage = rolls.map(({ parts = [], data = {}, options }) => ({
      formula: Roll.replaceFormulaData(parts.join(" + "), data, { missing: "0" }),
      type: options?.type ?? "",
    }));
    const turn = currentTurn(seatOf(actor)?.combat);
    return report(actor, {
      type: "attackRolled",
      gear: item.id,
      natural,
      modifier: rolls[0]?.data?.mod ?? 0,
      damage,
      turn,
      ...causedBy(roll),
      ...audienceOf(roll.parent),
    });
  });
  listenToResult("dnd5e.rollSavingThrow", async ([roll], { subject, ability }) => {
    if (!roll || !ability || !isCreature(subject)) return;
    if (roll.d20?.total === 1)
      await report(subject, { type: "saveRolled", ability, natural: 1, ...causedBy(roll), ...audienceOf(roll.parent) });
    await reportFailedSave(subject, roll);
  });
  listen(
    "dnd5e.rollDeathSave",
    ([roll], { subject }) => !(roll && isCreature(subject) && takeDeathSave(subject, roll)),
  );
}
