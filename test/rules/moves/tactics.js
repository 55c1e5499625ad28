export const moves = [];
