// Starts the shop page.

import { Conversation } from "./conversation.js";
import { $, h, openSheet, put } from "./dom.js";
import { joinParent } from "./embedding.js";
import { setUpMenu } from "./menu.js";
import { notify, report } from "./notices.js";
import { Session } from "./session.js";
import { fill, shop, t } from "./shop.js";
import { loadPreferences } from "./storage.js";
import { orderView } from "./views/orders.js";

function tokenInAddress() {
  const token = shop.mode === "page" && new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) history.replaceState(null, "", location.pathname);
  return token;
}

/** Anyone can send a link that signs in to their own account, so a link takes over a guest's data only if they agree. */
function askToJoin() {
  const answer = (kind, value, text) => h(`button.${kind}`, { value }, text);
  const answers = [answer("secondary", "no", t.join.decline), answer("primary", "yes", t.join.accept)];
  openSheet(t.join.title, h("p", t.join.text), h("form.buttons", { method: "dialog" }, answers));
  return new Promise((resolve) => {
    $("sheet").addEventListener("close", () => resolve($("sheet").returnValue === "yes"), { once: true });
  });
}

async function showLinkedOrder(session) {
  const { results } = await session.get(() => "/orders");
  const order = results.find(({ number }) => number === session.current.order);
  if (order) put($("linked-order"), orderView(order));
  else notify("bad_link");
}

async function resume(conversation) {
  const { session, thread, line } = conversation;
  const turns = await conversation.restore();
  const drawn = turns.filter(({ channel }) => channel === "staff").map(({ result }) => result.reply);
  for (const { text } of session.leftByStaff) if (!drawn.includes(text)) thread.staff(text);
  if (shop.mode === "order") await showLinkedOrder(session);
  // So that an operator's reply arrives without the shopper having to speak first.
  if (turns.length) await line.open();
}

function takeText(say) {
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
}

async function start() {
  const embedded = shop.mode === "embed";
  const token = embedded ? await joinParent() : tokenInAddress();
  loadPreferences();
  const session = new Session(() => notify("bad_token"));
  if (token) session.signIn(token, embedded || (session.hasGuest && (await askToJoin())));
  else if (embedded) session.signOut();

  const conversation = new Conversation(session);
  setUpMenu(conversation);
  addEventListener("dismissed", () => {
    conversation.talking.off();
    conversation.interrupt();
  });
  const resumed = session.known ? resume(conversation).catch(report) : Promise.resolve();
  takeText((text) => resumed.then(() => conversation.say(text)));
  await resumed;
  document.body.dataset.started = "";
}

addEventListener("hashchange", () => location.reload());
start();
