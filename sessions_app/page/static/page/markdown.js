// The Markdown that replies use: paragraphs, headings, lists, tables, emphasis, code and web links. HTML stays text.

import { h, link, table } from "./dom.js";
import { t } from "./shop.js";

const INLINE = /\*\*([^*\n]+)\*\*|(?<![\w*])\*([^*\s][^*\n]*)\*|`([^`\n]+)`|!?\[([^[\]\n]+)\]\(([^()\s]+)\)/g;
const ITEM = /^\s*(?:([-*+])|\d+[.)])\s+(.*)/;
const HEADING = /^#{1,6}\s+(.*)/;
const RULE = /^\|[\s:|-]+$/;

function inline(text) {
  const parts = [];
  let end = 0;
  for (const found of text.matchAll(INLINE)) {
    const [whole, strong, emphasis, code, label, url] = found;
    parts.push(text.slice(end, found.index));
    if (label) parts.push(link("a", url, label) || label);
    else parts.push(h(strong ? "strong" : emphasis ? "em" : "code", strong ?? emphasis ?? code));
    end = found.index + whole.length;
  }
  return [...parts, text.slice(end)];
}

function kindOf(line) {
  const item = ITEM.exec(line);
  if (item) return item[1] ? "ul" : "ol";
  if (HEADING.test(line)) return "heading";
  if (line.startsWith("|")) return "table";
  return line.trim() ? "p" : "gap";
}

function block({ kind, lines }) {
  if (kind === "p") return h("p", inline(lines.join("\n")));
  if (kind === "heading") return lines.map((line) => h("p", h("strong", HEADING.exec(line)[1])));
  if (kind !== "table") return h(kind, lines.map((line) => h("li", inline(ITEM.exec(line)[2]))));
  const cells = (line) => line.trim().replace(/^\||\|$/g, "").split("|").map((cell) => inline(cell.trim()));
  const [head = [], ...rows] = lines.filter((line) => !RULE.test(line)).map(cells);
  return table(t.comparison, head, rows);
}

export function markdown(text) {
  const blocks = [];
  for (const line of text.split("\n")) {
    const kind = kindOf(line);
    if (blocks.at(-1)?.kind === kind) blocks.at(-1).lines.push(line);
    else blocks.push({ kind, lines: [line] });
  }
  return blocks.filter(({ kind }) => kind !== "gap").flatMap(block);
}
