/** @param {number} share */
export function percent(share) {
  return `${Math.round(share * 100)}%`;
}

/** @param {number} number */
export function thousands(number) {
  return number.toLocaleString("en");
}

/** With its sign, and a true minus. @param {number} reward */
export function signed(reward) {
  const digits = reward.toLocaleString("en", {
    maximumFractionDigits: 2,
    signDisplay: "exceptZero",
  });
  return digits.replace("-", "−");
}
