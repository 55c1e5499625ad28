/** The share of convalescence that is about care. */

import type { Share } from "../state.ts";
import type { prompts } from "./state.ts";

export const care: Share<typeof prompts> = { prompts: {} };
