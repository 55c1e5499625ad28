/** Puts the buttons of hero points on d20 rolls in the chat log. */

import { refreshSummaryOf, visibleIn } from "../../foundry/compat/summaries.ts";
import { isD20Test } from "../../foundry/dice-rules/d20-tests.ts";
import type { Data, Message5e } from "../../foundry/host.ts";
import { lazy } from "../../foundry/lazy.ts";
import { listenWhile } from "../../foundry/wiring.ts";
import { whenLoaded } from "../hooks.ts";

declare module "../../foundry/hooks.ts" {
  interface HostHooks {
    updateChatMessage: [message: Message5e, changed: Data];
  }
}

let loaded: typeof import("./hero-buttons.ts") | undefined;

const buttons = lazy(async () => {
  await whenLoaded(() => {});
  const chunk = await import("./hero-buttons.ts");
  await chunk.ready;
  return (loaded = chunk);
});

export default function (): void {
  listenWhile("hero-points", "dnd5e.renderChatMessage", (message, element) => {
    const tests = visibleIn(message, element).filter(([each]) => isD20Test(each));
    const draw = (chunk: NonNullable<typeof loaded>) => tests.forEach((test) => chunk.drawHeroPoints(...test));
    if (!tests.length) return undefined;
    return loaded ? draw(loaded) : buttons().then(draw);
  });
  listenWhile("hero-points", "updateChatMessage", (message, changed) =>
    "rolls" in changed && isD20Test(message) ? refreshSummaryOf(message) : undefined,
  );
}
