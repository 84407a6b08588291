/** Times in the data are rounded to this. */
export const MOMENT = 1e-6;

/**
 * The index of the first item that passes a test which, once passed, all later ones pass.
 *
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} passes
 */
export function firstIndex(items, passes) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}
