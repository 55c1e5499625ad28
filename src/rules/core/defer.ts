import type { Message } from "../engine/messages.ts";
import type { Context } from "../engine/rule.ts";

/** Hands an event to the rule's `controls`, which keeps what seldom happens out of the start-up script. */
export function defer<Args extends object>(ctx: Context, message: Message<Args>, args: NoInfer<Args>): void {
  // A try-out may run before they have loaded, and must still find that there is something to decide.
  ctx.touch();
  ctx.tell(ctx.creature.uuid, message, args);
}
