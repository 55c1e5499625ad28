/** The chunk behind `casting()` in `connect.ts`. */

import { watchBoons } from "./boons.ts";

watchBoons();

export { admit, letThrough, mayMemorize } from "./gate.ts";
export { tend } from "./tend.ts";
