// The shop's settings and strings, and amounts and times in its language.

export const shop = JSON.parse(document.getElementById("config").textContent);
export const t = shop.strings;

export function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function money(amount, currency = shop.currency) {
  const options = { style: "currency", currency, trailingZeroDisplay: "stripIfInteger" };
  return new Intl.NumberFormat(t.lang, options).format(amount);
}

export const DAY = { month: "short", day: "numeric" };
export const CLOCK = { hour: "numeric", minute: "2-digit" };

export function when(moment, options = { ...DAY, ...CLOCK }) {
  const date = new Date(moment);
  return Number.isNaN(date.getTime()) ? String(moment ?? "") : date.toLocaleString(t.lang, options);
}
