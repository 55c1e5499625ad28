/** Makes document ids from text. */

function hash(text: string, seed: number): string {
  let h = seed;
  for (let i = 0; i < text.length; i++) {
    h = Math.imul(h ^ text.charCodeAt(i), 0x5bd1e995);
    h ^= h >>> 15;
  }
  return (h >>> 0).toString(36).padStart(7, "0");
}

/** The same text always gives the same valid Foundry document id, so a repeated step finds what it made before. */
export const stableId = (text: string): string => `ow${hash(text, 0x9e3779b9)}${hash(text, 0x85ebca6b)}`;
