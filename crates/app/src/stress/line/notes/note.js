/* global ricochet_log */
/** Logs the whole numbers in some values. @param {unknown[]} values */
function ricochet_note(...values) {
  /** @param {unknown} value @param {number} depth @returns {string} */
  const numbers = (value, depth) => {
    if (typeof value !== "object" || !value) return `${value}`.length < 24 ? (`${value}`.match(/-?\d+/g) ?? []).join(" ") : "";
    const items = Object.values(value);
    return depth > 0 && items.length <= 6 ? items.map((item) => numbers(item, depth - 1)).join(" ") : "";
  };
  // @ts-expect-error The front end supplies it.
  ricochet_log(`${values.map((value) => numbers(value, 2)).join(" ")}\n`);
}
