/** The chunk behind `casting()` in `connect.ts`. */

export { admit, letThrough, mayMemorize } from "./gate.ts";
export { tend } from "./tend.ts";
