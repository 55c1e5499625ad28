/** The rules that change how dice are rolled and counted. */

import { dualWield } from "./dual-wield.ts";
import { heavyBlows } from "./heavy-blows.ts";
import { heroPoints } from "./hero-points/hero-points.ts";
import { midVantage } from "./mid-vantage.ts";
import { naturalExtremes } from "./natural-extremes.ts";
import { stackedAdvantage } from "./stacked-advantage.ts";
import { stackedResistance } from "./stacked-resistance.ts";

export const DICE = [
  stackedAdvantage,
  midVantage,
  stackedResistance,
  heavyBlows,
  dualWield,
  naturalExtremes,
  heroPoints,
];
