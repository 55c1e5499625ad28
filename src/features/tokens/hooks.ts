/** Shows wounds, injuries and blood loss on tokens, and adds the token HUD's buttons. */

import { watchFloatingText } from "./floating-text.ts";
import { watchHud } from "./hud.ts";
import { watchLooks } from "./looks.ts";
import { watchToggles } from "./toggles.ts";

export default function connectTokens(): void {
  watchLooks();
  watchFloatingText();
  watchToggles();
  watchHud();
}
