/**
 * How long the random tests run, as a share of a full run. `npm run soak` makes a full run and everything else a short
 * one. The environment variable SOAK_LENGTH overrides both: `SOAK_LENGTH=5 npm run soak` runs five times as long.
 */
const { SOAK_LENGTH, npm_lifecycle_event: npmScript } = process.env;

/** The share to run, given the share that a short run takes. */
export const runLength = (short) => Number(SOAK_LENGTH ?? (npmScript === "soak" ? 1 : short));
