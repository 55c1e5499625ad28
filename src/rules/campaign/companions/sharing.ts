/** Gives the players of a companion's owner control of the companion too, until it is released. */

import { edit } from "../../engine/creature.ts";
import { byId } from "../../engine/lists.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import type { Companions } from "./state.ts";

declare module "../../engine/readings.ts" {
  interface Readings {
    /** Every player, by user id, with the levels of ownership that they lack to own this creature. */
    players: { id: string; lacks: number }[];
  }
}

export function share(ctx: Context<Companions>, owner: View): void {
  const owners = owner.read("players").filter(({ lacks }) => !lacks);
  ctx.state.shared = ctx.read("players").filter(({ id, lacks }) => lacks && byId(owners, id));
  for (const { id, lacks } of ctx.state.shared) edit(ctx.creature, `ownership.${id}`, lacks);
  if (ctx.state.shared.length) ctx.note(t("companions.shared", { owner: owner.creature.name }));
}

/** Takes back the ownership that `share` gave. A level that the GM has changed since is left as it is. */
export function unshare(ctx: Context<Companions>): void {
  for (const { id, lacks } of ctx.state.shared.splice(0)) {
    if (byId(ctx.read("players"), id)?.lacks === 0) edit(ctx.creature, `ownership.${id}`, -lacks);
  }
}
