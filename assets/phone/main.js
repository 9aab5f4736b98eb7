// Wires the line to the pages, and remembers this phone's seat across reloads.

import { hearChat, setUpChat, tellUnsent } from "./chat.js";
import { $, button, icon, make, openSheet, toast } from "./dom.js";
import { Line } from "./line.js";
import { drawLobby } from "./lobby.js";
import { Table } from "./table.js";

const AVATARS = [..."🐼🐯🐰🐸🐵🦄🐧🐙🐶🐱🦁🐨"];
const LOST = "The host is out of reach. Trying again: your seat is kept.";

const line = new Line(hear, () => ($("#trouble").textContent ||= LOST));
const send = (message) => line.send(message);
const table = new Table(send);
let seat = JSON.parse(localStorage.getItem("seat"));
let avatar = seat?.people[0].avatar ?? "";
let lobby;

function hear(report) {
  switch (report.type) {
    case "lobby":
      lobby = report;
      remember({ ...seat, joined: true });
      $("#trouble").textContent = "";
      $("#unsaved").textContent = lobby.warning;
      turnTo(lobby.playing ? "table" : "lobby", lobby.game.title, lobby.plan.game);
      drawLobby(lobby, send);
      return table.hearLobby(lobby);
    case "shown":
      return table.show(report);
    case "chat":
      return hearChat(report.lines);
    case "refused":
      table.refused();
      if ($("#chat").open) return tellUnsent(report.reason);
      return toast(make("p", { className: "refusal" }, report.reason));
    case "goodbye":
      $("#trouble").textContent = report.reason;
      $("#unsaved").textContent = "";
      if (report.final) turnTo("join", "Cardcade", "");
  }
}

function turnTo(page, title, game) {
  if (page !== document.body.dataset.page) $("#sheet").close();
  Object.assign(document.body.dataset, { page, game });
  $("#title").textContent = title;
}

function remember(chosen) {
  seat = chosen;
  localStorage.setItem("seat", JSON.stringify(seat));
}

function join() {
  const { joined, ...hello } = seat;
  if (!localStorage.getItem("device")) localStorage.setItem("device", newToken());
  line.open({ ...hello, device: localStorage.getItem("device") });
}

function newToken() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

function drawAvatars() {
  const choose = (face) => () => ((avatar = face), drawAvatars());
  const choice = (face) =>
    Object.assign(button(icon(face), choose(face)), { role: "radio", ariaLabel: face, ariaChecked: face === avatar });
  $("#avatars").replaceChildren(...AVATARS.map(choice));
}

$("#join").onsubmit = (event) => {
  event.preventDefault();
  const code = $("#code").value.toUpperCase();
  const token = seat?.code === code ? seat.token : newToken();
  remember({ code, token, people: [{ name: $("#name").value, avatar }], watching: event.submitter?.value === "watch" });
  history.replaceState(null, "", `#${code}`);
  $("#trouble").textContent = "";
  join();
};
$("#open-rules").onclick = () => {
  const section = ([heading, paragraphs]) => [make("h3", {}, heading), ...paragraphs.map((text) => make("p", {}, text))];
  openSheet(lobby.game.title, Object.entries(lobby.rules).flatMap(section));
};
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, clientY }) => {
    if (target === dialog && clientY < dialog.getBoundingClientRect().top) dialog.close();
  });
}
// Scanning the next room's code changes only the fragment, which by itself loads nothing.
addEventListener("hashchange", () => location.reload());

setUpChat(send);
drawAvatars();
$("#name").value = seat?.people[0].name ?? "";
$("#code").value = location.hash.slice(1).toUpperCase() || (seat?.code ?? "");
if (seat?.joined && seat.code === $("#code").value) join();
