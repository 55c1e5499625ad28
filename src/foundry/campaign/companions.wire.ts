import { provide } from "../read/readings.ts";

export default function (): void {
  provide("hitDice", ({ system }) => (system.attributes.hd as { max?: number }).max ?? 0);
}
