// The header's buttons and the menu.

import { $, h, openSheet } from "./dom.js";
import { report } from "./notices.js";
import { t } from "./shop.js";
import { prefer, preferences } from "./storage.js";
import { forgetDrafts } from "./views/form.js";
import { openMemory } from "./views/memory.js";
import { orderView } from "./views/orders.js";

export function setUpMenu(conversation) {
  const { session, talking } = conversation;

  function change(changes) {
    prefer(changes);
    conversation.applyPreferences();
    show();
  }

  function show() {
    $("mute").setAttribute("aria-pressed", preferences.muted);
    $("push-to-talk").checked = preferences.pushToTalk;
    $("speed").value = preferences.speed;
    $("show-tools").checked = preferences.tools;
    document.body.classList.toggle("show-tools", preferences.tools);
  }

  async function openOrders() {
    const { results } = await session.get(() => "/orders");
    openSheet(t.my_orders, results.length ? results.map(orderView) : h("p", t.no_orders));
  }

  $("mute").onclick = () => change({ muted: !preferences.muted });
  $("speed").onchange = ({ target }) => change({ speed: Number(target.value) });
  $("show-tools").onchange = ({ target }) => change({ tools: target.checked });
  $("push-to-talk").onchange = ({ target }) => {
    change({ pushToTalk: target.checked });
    talking.off();
  };
  $("open-menu").onclick = () => $("menu").showModal();
  $("restart").onclick = () => conversation.restart().then(forgetDrafts, report);
  $("orders").onclick = () => openOrders().catch(report);
  $("memory").onclick = () => openMemory(session).catch(report);
  $("human").onclick = () => conversation.act("human");
  for (const dialog of [$("menu"), $("sheet")]) {
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  }
  show();
}
