// Builds elements. Text only ever becomes text nodes, so nothing from a catalog or a model is read as markup.

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** h("button.primary", { onclick }, "Buy"). The attributes are optional, and empty children are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

export function put(element, ...children) {
  element.replaceChildren(...present(children));
}

export function icon(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  use.setAttribute("href", `#i-${name}`);
  svg.append(use);
  return svg;
}

/** A link in a new tab; nothing unless it leads to a web page. */
export function link(selector, url, text) {
  return /^https?:\/\//i.test(url ?? "") && h(selector, { href: url, target: "_blank", rel: "noopener noreferrer" }, text);
}

export function picture(url) {
  const image = url && h("img", { src: url, alt: "", loading: "lazy", onerror: () => image.remove() });
  return h("div.picture", icon("bag"), image);
}

export function table(label, head, rows) {
  const row = ([name, ...cells]) => h("tr", h("th", { scope: "row" }, name), cells.map((cell) => h("td", cell)));
  const names = head.map((name) => (name ? h("th", { scope: "col" }, name) : h("td")));
  const whole = h("table", h("thead", h("tr", names)), h("tbody", rows.map(row)));
  return h("div.table", { tabindex: 0, role: "group", "aria-label": label }, whole);
}

/** Before an element goes. Focus does not move to the text box, which would raise a phone's keyboard. */
export function keepFocus(leaving) {
  if (leaving?.contains(document.activeElement)) $("scroller").focus({ preventScroll: true });
}

export function openSheet(title, ...children) {
  $("sheet-title").textContent = title;
  put($("sheet-body"), children);
  if (!$("sheet").open) $("sheet").showModal();
}
