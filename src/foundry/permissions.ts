import type { Entry } from "../rules/engine/inbox.ts";
import type { Prompt } from "../rules/engine/journal.ts";
import { byId } from "../rules/engine/lists.ts";
import { t, type Text } from "../rules/engine/text.ts";
import { RULES } from "../rules/registry.ts";
import { findActor, world, type Actor5e, type User5e } from "./host.ts";

const owns = (user: User5e | undefined, actor: Actor5e | undefined) =>
  !!user && !!actor?.testUserPermission(user, "OWNER");

/** The one client that decides for an actor: the active GM or, with none, one of its owners. */
export function authorityFor(actor: Actor5e): User5e | null {
  const { users } = world();
  return users.activeGM ?? users.getDesignatedUser((user) => user.active && owns(user, actor));
}

export const isAuthority = (actor: Actor5e): boolean => authorityFor(actor)?.id === world().user.id;

/** Why this user may not ask this of the actor. */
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
    case "passDays":
      return t("error.gmOnly");
    case "answer":
      return byId(prompts, event.prompt)?.gm ? t("error.gmOnly") : notOwner(actor);
    case "action": {
      const access = RULES.find(({ actions }) => actions?.[event.action])?.actions?.[event.action]?.access;
      return access === "gm"
        ? t("error.gmOnly")
        : notOwner(access === "helper" ? findActor(event.helper ?? "") : actor);
    }
    case "spellReceived":
      return undefined;
    default:
      return notOwner(actor);
  }
}

/** Entries that arrived in a write by somebody other than the user they name. */
const senders = new Map<string, string>();

export function noteSender(entry: Entry, userId: string): void {
  if (entry.by && entry.by !== userId) senders.set(entry.id, userId);
}

/** A decision's own letters need no permission, but no decision sends what only a person may ask. */
export function objectionTo(entry: Entry, actor: Actor5e, prompts: Prompt[]): Text | undefined {
  if (!entry.by && entry.event.type === "spendUses") return undefined;
  return objection(world().users.get(senders.get(entry.id) ?? entry.by), actor, entry.event, prompts);
}
