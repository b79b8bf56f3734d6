// The panel that lists, deletes and exports what is remembered, and switches memory off.

import { $, h, openSheet } from "../dom.js";
import { report } from "../notices.js";
import { DAY, t, when } from "../shop.js";

const PATH = "/me/memories";

export async function openMemory(session) {
  const { enabled, results } = await session.get(() => PATH);

  function failed(error) {
    $("sheet").close();
    report(error);
  }

  async function change(method, path, body) {
    await session.call(method, PATH + path, body);
    await openMemory(session);
    $("sheet").querySelector("input").focus();
  }

  async function download() {
    const href = URL.createObjectURL(await (await session.call("GET", `${PATH}/export`)).blob());
    h("a", { href, download: "memories.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  function forgetAll({ target }) {
    if (target.textContent === t.forget_sure) change("DELETE", "").catch(failed);
    else target.textContent = t.forget_sure;
  }

  function item({ id, text, at }) {
    const onclick = () => change("DELETE", `/${encodeURIComponent(id)}`).catch(failed);
    const forget = h("button.chip", { onclick, "aria-label": `${t.forget}: ${text}` }, t.forget);
    return h("li.line", h("div", text, at && h("small", when(at, DAY))), forget);
  }

  const onchange = ({ target }) => change("PUT", "/settings", { enabled: target.checked }).catch(failed);
  openSheet(
    t.memory,
    h(
      "label.row",
      h("span", t.memory_on, h("small", t.memory_hint)),
      h("input", { type: "checkbox", role: "switch", checked: enabled, onchange }),
    ),
    results.length ? h("ul.plain", results.map(item)) : h("p", t.memory_empty),
    h(
      "div.buttons",
      h("button.secondary", { onclick: () => download().catch(failed) }, t.export),
      h("button.secondary", { onclick: forgetAll, disabled: !results.length }, t.forget_all),
    ),
  );
}
