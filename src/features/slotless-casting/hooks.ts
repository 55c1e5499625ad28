import { listenWhile } from "../../foundry/host/wiring.ts";
import { loaded } from "../casts/hooks.ts";

export default function (): void {
  listenWhile("slotless-casting", "preUpdateItem", (item, changed) => loaded?.mayMemorize(item, changed));
}
