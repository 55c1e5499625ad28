/** The share of convalescence that is about aids. */

import type { Share } from "../state.ts";
import type { prompts } from "./state.ts";

export const aids: Share<typeof prompts> = { prompts: {} };
