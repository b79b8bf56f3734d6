// Puts a shop's assistant on the merchant's own site: <script src="…/widget.js" data-shop="SLUG" async></script>
(() => {
  const script = document.currentScript;
  if (window.Voiceshop || !script) return;
  const { origin } = new URL(script.src);
  const shop = `${origin}/shop/${encodeURIComponent(script.dataset.shop)}`;
  const OPEN_KEY = "voiceshop.open";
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
  let token = script.dataset.token || "";
  let allowed = false;
  let wanted = remembered();

  function remembered(open) {
    try {
      if (open !== undefined) sessionStorage.setItem(OPEN_KEY, open ? "1" : "");
      return Boolean(sessionStorage.getItem(OPEN_KEY));
    } catch {
      return false; // storage is blocked
    }
  }

  function load() {
    if (allowed) frame.src = `${shop}/embed/`;
  }

  function show(open, focus = true) {
    wanted = open;
    remembered(open);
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
    if (token || !script.dataset.tokenUrl) return token;
    try {
      return (await (await fetch(script.dataset.tokenUrl, { cache: "no-store" })).json()).token || "";
    } catch (error) {
      console.warn("Voiceshop: data-token-url gave no token, so the shopper is a guest.", error);
      return "";
    }
  }

  function signIn(next) {
    token = next || "";
    if (token || frame.src) load();
  }

  addEventListener("message", async (event) => {
    if (event.origin !== origin || event.source !== frame.contentWindow) return;
    if (event.data.type === "loaded") tell({ type: "token", token: await currentToken() });
    if (event.data.type === "close") show(false);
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
