// The socket only says that something changed. Each heartbeat also reloads, so a lost message is made good.
const HEARTBEAT_MS = 15000;
const WHEN = { month: "numeric", day: "numeric", hour: "2-digit", minute: "2-digit", hour12: false };
const part = (name) => document.getElementById(`inbox-${name}`);
const words = document.getElementById("inbox").dataset;
const title = document.title;
const drafts = new Map();
let chosen = null;
let loading = false;
let stale = false;

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function fill(name, lines) {
  part(name).replaceChildren(...(lines.length ? lines : [words.none]).map((line) => element("li", line)));
}

// Words typed for one shopper must never be sent to the next.
function choose(id) {
  if (id === chosen) return;
  drafts.set(chosen, part("form").elements.text.value);
  chosen = id;
  part("form").elements.text.value = drafts.get(id) ?? "";
  part("error").textContent = "";
}

function showList(rows) {
  const waiting = rows.filter((row) => !row.operator).length;
  document.title = waiting ? `(${waiting}) ${title}` : title;
  part("empty").hidden = rows.length > 0;
  part("list").replaceChildren(...rows.map((row) => {
    const time = new Date(row.opened_at).toLocaleString(document.documentElement.lang, WHEN);
    const label = `#${row.ticket} · ${row.operator || words.waiting}\n${row.reason}\n${row.shop} · ${time}`;
    const button = element("button", label, row.urgent ? "urgent" : "");
    button.setAttribute("aria-current", row.id === chosen);
    button.onclick = () => { choose(row.id); reload(); };
    const item = document.createElement("li");
    item.append(button);
    return item;
  }));
}

function showDetails(handoff) {
  const log = part("transcript");
  const lines = handoff.transcript.flatMap((turn) => [
    turn.text && element("li", turn.text),
    turn.reply && element("li", turn.reply, turn.staff ? "staff" : "assistant"),
  ]).filter(Boolean);
  if (log.dataset.shown !== `${handoff.id}/${lines.length}/${lines.at(-1)?.textContent}`) {
    log.dataset.shown = `${handoff.id}/${lines.length}/${lines.at(-1)?.textContent}`;
    log.replaceChildren(...lines);
    log.scrollTop = log.scrollHeight;
  }
  part("claim").hidden = handoff.mine;
  fill("summary", handoff.summary);
  fill("cart", handoff.cart.map((line) => `${line.quantity} × ${line.title}`));
  fill("orders", handoff.orders);
}

async function reload() {
  stale = true;
  if (loading) return;
  loading = true;
  try {
    while (stale) {
      stale = false;
      const { results } = await (await fetch("open/")).json();
      if (!results.some((row) => row.id === chosen)) choose(results[0]?.id ?? null);
      showList(results);
      part("talk").hidden = part("facts").hidden = chosen === null;
      if (chosen !== null) showDetails(await (await fetch(`${chosen}/`)).json());
    }
  } catch {
    part("status").textContent = words.offline;
  } finally {
    loading = false;
  }
}

async function act(step) {
  const answer = await fetch(`${chosen}/${step}/`, { method: "POST", body: new FormData(part("form")) }).catch(() => null);
  const refusal = answer?.ok ? null : await answer?.json().catch(() => null);
  part("error").textContent = answer?.ok ? "" : refusal?.error.message ?? words.offline;
  if (answer?.ok && step === "reply") part("form").reset();
  reload();
}

function connect() {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/inbox`);
  let heartbeat;
  socket.onopen = () => {
    part("status").textContent = words.online;
    heartbeat = setInterval(() => { socket.send("here"); reload(); }, HEARTBEAT_MS);
    reload();
  };
  socket.onmessage = reload;
  socket.onclose = () => {
    clearInterval(heartbeat);
    part("status").textContent = words.offline;
    setTimeout(connect, 3000);
  };
}

part("form").onsubmit = (event) => { event.preventDefault(); act("reply"); };
part("claim").onclick = () => act("claim");
part("close").onclick = () => act("close");
connect();
reload();
