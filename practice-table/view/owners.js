/** Says who plays a creature. */

/** The names of the players who own an actor, or "GM" if none does. */
export function ownersOf(actor) {
  const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  return players.map(({ name }) => name).join(", ") || "GM";
}
