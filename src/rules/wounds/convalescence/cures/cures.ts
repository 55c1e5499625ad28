/** The share of convalescence that is about cures. */

import type { Share } from "../state.ts";
import type { prompts } from "./state.ts";

export const cures: Share<typeof prompts> = { prompts: {} };
