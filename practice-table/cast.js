/** The demo's heroes and monsters. The build draws each one's portrait from its Font Awesome `icon`. */

/** By fixture, in the order of their turns. Places and sizes are in squares. */
export const CAST = {
  ogre: { icon: "hand-fist", at: [5, 3], size: 2 },
  fighter: { icon: "shield-halved", at: [4, 3], owner: "Alice", gear: ["healers-kit"] },
  cleric: { icon: "sun", at: [3, 4], owner: "Bob", gear: ["healers-kit"] },
  goblin: { icon: "skull", at: [5, 1] },
  rogue: { icon: "mask", at: [4, 1], owner: "Carol" },
  knight: { icon: "chess-knight", at: [7, 5] },
  wizard: { icon: "hat-wizard", at: [1, 3], owner: "Carol", gear: ["flaming-sphere"] },
  wolf: { icon: "paw", at: [5, 6] },
  "adult-red-dragon": { icon: "dragon", at: [9, 1], size: 3 },
};
