// Starts the shop page.

import { Conversation } from "./conversation.js";
import { $, put } from "./dom.js";
import { joinParent } from "./embedding.js";
import { setUpMenu } from "./menu.js";
import { notify, report } from "./notices.js";
import { Session } from "./session.js";
import { fill, shop, t } from "./shop.js";
import { orderView } from "./views/orders.js";

let leftByStaff = [];
const session = new Session({
  onOpen: ({ messages }) => (leftByStaff = messages),
  onSignedOut: () => notify("bad_token"),
});
const conversation = new Conversation(session);
setUpMenu(conversation);

async function identify() {
  if (shop.mode === "embed") {
    const onHidden = () => {
      conversation.talking.off();
      conversation.interrupt();
    };
    const token = await joinParent({ onHidden });
    return token ? session.signIn(token) : session.signOut();
  }
  const token = shop.mode === "page" && new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  session.signIn(token);
}

async function showLinkedOrder() {
  const { results } = await session.get(() => "/orders");
  const order = results.find(({ number }) => number === session.current.order);
  if (order) put($("linked-order"), orderView(order));
  else notify("bad_link");
}

async function resume() {
  if (!session.known) return;
  const turns = await conversation.restore();
  const drawn = turns.filter(({ channel }) => channel === "staff").map(({ result }) => result.reply);
  for (const { text } of leftByStaff) if (!drawn.includes(text)) conversation.thread.staff(text);
  if (shop.mode === "order") await showLinkedOrder();
  // So that an operator's reply arrives without the shopper having to speak first.
  if (turns.length) await conversation.line.open();
}

const started = identify().then(resume).catch(report);

async function say(text) {
  await started;
  conversation.say(text);
}

$("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = $("text").value.trim();
  $("text").value = "";
  if (text) say(text);
};
for (const shelf of document.querySelectorAll("[data-shelf]")) {
  shelf.onclick = () => say(fill(t.browse, { name: shelf.dataset.shelf }));
  const image = shelf.querySelector("img");
  image?.decode().catch(() => image.remove());
}
addEventListener("hashchange", () => location.reload());
started.then(() => (document.body.dataset.started = ""));
