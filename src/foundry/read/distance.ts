/** Converts the lengths of scenes and sheets to feet, which the rules count in. */

/** The length of a foot in each unit, by dnd5e's own round conversions. */
const PER_FOOT: Record<string, number> = { m: 0.3, mi: 0.1, km: 0.15 };

/** The length of a foot in these units. A scene's units are free text, so "Meters" and "m." both count as `m`. */
export const perFoot = (units: string | null | undefined): number =>
  PER_FOOT[
    (units ?? "")
      .trim()
      .toLowerCase()
      .replace(/^m[eèé]t.*|^m\.$/, "m")
  ] ?? 1;

export const inFeet = (length: number | null | undefined, units: string | null | undefined): number =>
  Math.round(((length ?? 0) / perFoot(units)) * 100) / 100;
