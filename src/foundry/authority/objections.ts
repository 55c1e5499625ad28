/**
 * Checks that a user is allowed to ask for something. The asker's client checks first, and the authority checks again.
 */

import type { Entry } from "../../rules/engine/inbox.ts";
import type { Prompt } from "../../rules/engine/journal.ts";
import { byId } from "../../rules/engine/lists.ts";
import { ownerOf } from "../../rules/engine/subject.ts";
import { Refusal, t, Unavailable, type Text } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import { findActor, world, type Actor5e, type User5e } from "../host/documents.ts";
import { owns, senderOf } from "./permissions.ts";

/** Returns the reason why this user may not send this event to the actor, or nothing if they may. */
export function objection(
  user: User5e | undefined,
  actor: Actor5e,
  event: Entry["event"],
  prompts: Prompt[],
): Text | undefined {
  if (user?.isGM) return undefined;
  const notOwner = (owned: Actor5e | undefined) => (owns(user, owned) ? undefined : t("error.notOwner"));
  switch (event.type) {
    case "undo":
    case "retract":
    case "revise":
    case "errand":
    case "passDays":
      return t("error.gmOnly");
    case "answer":
      return byId(prompts, event.prompt)?.gm ? t("error.gmOnly") : notOwner(actor);
    case "action": {
      const access = ownerOf(RULES, event.action)?.actions[event.action]?.access;
      return access === "gm"
        ? t("error.gmOnly")
        : notOwner(access === "helper" ? findActor(event.helper ?? "") : actor);
    }
    case "told":
      return notOwner(actor) ?? notOwner(findActor(event.from));
    case "spellReceived":
      return undefined;
    default:
      return notOwner(actor);
  }
}

/**
 * The same check for an inbox entry. A request that a decision sent needs no permission, provided that it is of a kind
 * that decisions send. ("errand" is the stored name of a side effect.)
 */
export function objectionTo(entry: Entry, actor: Actor5e, prompts: Prompt[]): Text | undefined {
  if (!entry.by && ["spendUses", "told", "retract", "revise", "errand"].includes(entry.event.type)) return undefined;
  return objection(world().users.get(senderOf(entry)), actor, entry.event, prompts);
}

/**
 * The error for an entry that the rules turned down. An action is checked before it is sent, so one that is turned down
 * later has merely become unavailable in the meantime.
 */
export const refusalOf = ({ event }: Entry, text: Text): Refusal =>
  event.type === "action" ? new Unavailable(text) : new Refusal(text);
