/** Foundry's default permissions, on source data. */

export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const isGM = (user) => user.role >= 3;
export const levelOf = (user, source) =>
  isGM(user) ? LEVELS.OWNER : (source?.ownership?.[user._id] ?? source?.ownership?.default ?? 0);

/** Whether a user may make a write. `chain` lists the document's ancestors, outermost first, and then the document. */
export function mayModify(user, action, chain, changes, findActor) {
  if (isGM(user)) return true;
  const { documentName, source } = chain.at(-1);
  const owns = (data) => levelOf(user, data) === LEVELS.OWNER;
  const updatesOnly = (...keys) =>
    action === "update" && Object.keys(changes).every((key) => key === "_id" || keys.includes(key));
  if (documentName === "ChatMessage") return source.author === user._id;
  if (documentName === "Combat") return updatesOnly("round", "turn");
  if (documentName === "Combatant")
    return owns(findActor(source.actorId)) && updatesOnly("initiative", "flags", "defeated");
  if (documentName === "Token") return action === "update" && owns(findActor(source.actorId));
  if (documentName === "User") return source._id === user._id && updatesOnly("flags", "character");
  if (chain.length === 1) return action === "update" && owns(source) && !("ownership" in changes);
  return owns((chain.find((link) => link.documentName === "Actor") ?? chain[0]).source);
}
