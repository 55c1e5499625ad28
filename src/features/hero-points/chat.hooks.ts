/** Puts the buttons of hero points on d20 rolls in the chat log. */

import { refreshSummaryOf, visibleIn } from "../../foundry/compat/summaries.ts";
import { isD20Test } from "../../foundry/capture/d20-tests.ts";
import type { Data, Message5e } from "../../foundry/host/documents.ts";
import { lazy } from "../../foundry/host/lazy.ts";
import { listenWhile } from "../../foundry/host/wiring.ts";
import { whenLoaded } from "../../ui/cards/hooks.ts";

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    updateChatMessage: [message: Message5e, changed: Data];
  }
}

let loaded: typeof import("./buttons.ts") | undefined;

const buttons = lazy(async () => {
  await whenLoaded(() => {});
  const chunk = await import("./buttons.ts");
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
