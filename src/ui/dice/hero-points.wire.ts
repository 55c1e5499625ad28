import { isD20Test } from "../../foundry/dice-rules/d20-tests.ts";
import { lazy } from "../../foundry/lazy.ts";
import { listenWhile } from "../../foundry/wiring.ts";
import { whenLoaded } from "../hooks.ts";

let loaded: typeof import("./hero-buttons.ts") | undefined;

const buttons = lazy(async () => {
  await whenLoaded(() => {});
  const chunk = await import("./hero-buttons.ts");
  await chunk.ready;
  return (loaded = chunk);
});

export default (): void =>
  listenWhile("hero-points", "dnd5e.renderChatMessage", (message, element) => {
    const content = message.isContentVisible && isD20Test(message) && element.querySelector(".message-content");
    if (!content) return undefined;
    return loaded
      ? loaded.drawHeroPoints(message, content)
      : buttons().then((chunk) => chunk.drawHeroPoints(message, content));
  });
