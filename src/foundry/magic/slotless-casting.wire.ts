import { listenWhile } from "../wiring.ts";
import { connectCasts, loaded } from "./connect.ts";

export default function (): void {
  connectCasts();
  listenWhile("slotless-casting", "preUpdateItem", (item, changed) => loaded?.mayMemorize(item, changed));
}
