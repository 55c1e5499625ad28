import { watchBoons } from "./boons.ts";
import { connectCasts } from "./connect.ts";

export default function (): void {
  connectCasts();
  watchBoons();
}
