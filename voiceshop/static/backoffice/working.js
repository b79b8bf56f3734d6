// Shows that a file is being sent and read, and keeps it from being sent twice.
const form = document.querySelector("#ask");

function show(working) {
  form.querySelector("#working").hidden = !working;
  form.querySelector(".vs-button.primary").disabled = working;
}

form.addEventListener("submit", () => show(true));
addEventListener("pageshow", () => show(false)); // the Back button restores the page as it was left
