/**
 * What `work` returns, or null if it throws: for storage and the like, which a browser may deny.
 * @template Result
 * @param {() => Result} work
 */
export function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
