/** Counts money in copper, and works out which coins a payment takes. */

import { sum } from "./lists.ts";

/** Each coin's worth in copper, smallest first. */
export const COINS: Record<string, number> = { cp: 1, sp: 10, ep: 50, gp: 100, pp: 1000 };

export type Purse = Record<string, number>;

/** What one coin of this kind is worth in copper. A coin that dnd5e does not have is worth nothing. */
export const coinWorth = (coin: string): number => COINS[coin] ?? 0;

export const worthOf = (purse: Purse): number =>
  sum(Object.entries(COINS), ([coin, worth]) => (purse[coin] ?? 0) * worth);

/** The purse after gaining or paying this much copper. It pays in gold where it can, and breaks a coin if it must. */
export function afterPayment(purse: Purse, change: number): Purse {
  const next = Object.fromEntries(Object.keys(COINS).map((coin) => [coin, purse[coin] ?? 0]));
  let owed = -change;
  const held = (coin: string) => next[coin] ?? 0;
  const take = (coin: string, count: number) => {
    next[coin] = held(coin) - count;
    owed -= count * coinWorth(coin);
  };
  const pay = (coin: string, round: (n: number) => number) =>
    take(coin, Math.max(0, Math.min(held(coin), round(owed / coinWorth(coin)))));

  for (const coin of ["gp", "ep", "sp", "cp"]) pay(coin, Math.floor);
  for (const coin of Object.keys(COINS)) pay(coin, Math.ceil);
  // What is left is a gain, or the change from a broken coin.
  for (const coin of ["gp", "sp", "cp"]) take(coin, -Math.max(0, Math.floor(-owed / coinWorth(coin))));
  return next;
}
