/** Each coin's worth in copper, smallest first. */
export const COINS: Record<string, number> = { cp: 1, sp: 10, ep: 50, gp: 100, pp: 1000 };

export type Purse = Record<string, number>;

export const worthOf = (purse: Purse): number =>
  Object.entries(COINS).reduce((total, [coin, worth]) => total + (purse[coin] ?? 0) * worth, 0);

/** The purse after gaining or paying this much copper. It pays in gold where it can, and breaks a coin if it must. */
export function afterPayment(purse: Purse, change: number): Purse {
  const next = Object.fromEntries(Object.keys(COINS).map((coin) => [coin, purse[coin] ?? 0]));
  let owed = -change;
  const pay = (coin: string, round: (n: number) => number) => {
    const count = Math.max(0, Math.min(next[coin]!, round(owed / COINS[coin]!)));
    next[coin]! -= count;
    owed -= count * COINS[coin]!;
  };
  for (const coin of ["gp", "ep", "sp", "cp"]) pay(coin, Math.floor);
  for (const coin of Object.keys(COINS)) pay(coin, Math.ceil);
  for (const coin of ["gp", "sp", "cp"]) {
    const count = Math.max(0, Math.floor(-owed / COINS[coin]!));
    next[coin]! += count;
    owed += count * COINS[coin]!;
  }
  return next;
}
