// Puts a shop's assistant on the merchant's own site: <script src="…/widget.js" data-shop="SLUG" async></script>
(() => {
  const script = document.currentScript;
  if (window.Voiceshop || !script) return;
  const { origin } = new URL(script.src);
  const shop = `${origin}/shop/${encodeURIComponent(script.dataset.shop)}`;
  const KEY = `voiceshop.widget.${script.dataset.shop}`;
  const STYLE = `
    :host { all: initial; }
    button, iframe { position: fixed; z-index: 2147483000; ${script.dataset.side === "left" ? "left" : "right"}: 20px;
      bottom: max(20px, env(safe-area-inset-bottom)); border: 0; }
    button { padding: 16px 24px; border-radius: 99px; color: #fff; background: #5540e0; cursor: pointer;
      font: 600 16px/1.25 system-ui, sans-serif; box-shadow: 0 8px 28px #5540e066; }
    button:focus-visible { outline: 3px solid #17152b; outline-offset: 3px; }
    iframe { width: 410px; height: min(720px, calc(100dvh - 40px)); border-radius: 24px; background: #fff;
      box-shadow: 0 16px 64px #0004; }
    @media (max-width: 520px) { iframe { inset: 0; width: 100%; height: 100%; border-radius: 0; } }
    @media print { button, iframe { display: none; } }`;

  const launcher = document.createElement("button");
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, allow: "microphone; autoplay" });
  let token = script.dataset.token || null; // null: ask data-token-url
  let allowed = false;
  let wanted = kept("sessionStorage").open;

  // The frame's own storage is a third party's, which browsers block or wipe.
  function kept(area) {
    try {
      return JSON.parse(window[area].getItem(KEY)) ?? {};
    } catch {
      return {};
    }
  }

  function keep(area, name, value) {
    try {
      window[area].setItem(KEY, JSON.stringify({ ...kept(area), [name]: value }));
    } catch {
      // With storage blocked, the conversation lasts as long as the page.
    }
  }

  function load() {
    if (allowed) frame.src = `${shop}/embed/`;
  }

  function show(open, focus = true) {
    wanted = open;
    keep("sessionStorage", "open", open);
    if (!allowed) return;
    if (open && !frame.src) load();
    launcher.hidden = open;
    frame.hidden = !open;
    if (!open) tell({ type: "hidden" });
    if (focus) (open ? frame : launcher).focus();
  }

  function tell(message) {
    if (frame.src) frame.contentWindow.postMessage(message, origin);
  }

  async function currentToken() {
    if (token !== null || !script.dataset.tokenUrl) return token ?? "";
    try {
      return (await (await fetch(script.dataset.tokenUrl, { cache: "no-store" })).json()).token || "";
    } catch (error) {
      console.warn("Voiceshop: data-token-url gave no token, so the shopper is a guest.", error);
      return "";
    }
  }

  function signIn(next) {
    token = next || "";
    if (!token) for (const name of ["account", "session"]) keep("sessionStorage", name, null);
    if (token || frame.src) load();
  }

  addEventListener("message", async ({ origin: from, source, data }) => {
    if (from !== origin || source !== frame.contentWindow) return;
    if (data.type === "close") show(false);
    if (data.type === "keep") keep(data.area, data.name, data.value);
    if (data.type === "loaded") {
      const stores = { localStorage: kept("localStorage"), sessionStorage: kept("sessionStorage") };
      tell({ type: "welcome", token: await currentToken(), kept: stores });
    }
  });
  launcher.addEventListener("click", () => show(true));

  async function start() {
    const response = await fetch(`${shop}/widget.json`);
    const words = await response.json();
    if (!response.ok) throw new Error(words.error.message);
    Object.assign(launcher, { textContent: words.launcher, lang: words.lang });
    frame.title = words.ai_assistant;
    const host = document.createElement("voiceshop-widget");
    const root = host.attachShadow({ mode: "open" });
    // A constructed sheet is allowed where the site's own policy forbids inline styles.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    root.append(launcher, frame);
    if (!document.body) await new Promise((ready) => addEventListener("DOMContentLoaded", ready));
    document.body.append(host);
    allowed = true;
    if (token) load(); // it may expire before the shopper opens the assistant
    if (wanted) show(true, false);
  }

  window.Voiceshop = { open: () => show(true), close: () => show(false), signIn, signOut: () => signIn("") };
  start().catch((error) => console.error(`Voiceshop: no assistant for "${script.dataset.shop}" here. ${error.message}`));
})();
