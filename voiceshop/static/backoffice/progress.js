// Follows an import, and shows its result when it ends.
const bar = document.querySelector("progress[data-source]");

async function follow() {
  const state = await fetch(bar.dataset.source).then((answer) => answer.json()).catch(() => null);
  if (state && !state.running) return location.reload();
  if (state) bar.value = state.percent;
  setTimeout(follow, 700);
}

follow();
