/** Works out 95% confidence intervals, which say how far luck may have moved a figure. */

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
const Z = 1.959964;

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** Wilson's interval for odds. Unlike the normal one, it has a width even for what never or always happened. */
export function proportion(times: number, trials: number): Estimate {
  const value = times / trials;
  const weight = Z ** 2 / trials;
  const middle = (value + weight / 2) / (1 + weight);
  const half = Math.sqrt(weight * value * (1 - value) + weight ** 2 / 4) / (1 + weight);
  return { value, low: times ? middle - half : 0, high: times < trials ? middle + half : 1 };
}

/** The normal interval for the mean of something that cannot be negative. */
export function mean(total: number, squares: number, trials: number): Estimate {
  const value = total / trials;
  const variance = Math.max(0, squares - total * value) / Math.max(1, trials - 1);
  const half = Z * Math.sqrt(variance / trials);
  return { value, low: Math.max(0, value - half), high: value + half };
}

/** How far the interval reaches from the value, on its longer side. */
export const marginOf = ({ value, low, high }: Estimate): number => Math.max(value - low, high - value);
