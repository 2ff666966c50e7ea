export function keepOffline() {
  return { keep() {}, begin() {} };
}
