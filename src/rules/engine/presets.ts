/** The presets, each of which sets every rule's switch. */

export const PRESETS = [
  "standard",
  "wounds-only",
  "injuries-only",
  "grit",
  "tactical",
  "old-school",
  "thresholds",
  "off",
] as const;
export type Preset = (typeof PRESETS)[number];

/** A switch that is either off or on, and is on in these presets. */
export const onIn = (
  ...presets: Preset[]
): { values: readonly ["off", "on"]; presets: Partial<Record<Preset, "on">> } => ({
  values: ["off", "on"],
  presets: Object.fromEntries(presets.map((preset) => [preset, "on"])),
});
