// Wires the socket to the pages, and remembers this phone's seat across reloads.

import { hearChat, setUpChat, tellUnsent } from "./chat.js";
import { $, button, icon, ignoreDoubleTaps, openSheet, toastRefusal } from "./dom.js";
import { drawLobby } from "./lobby.js";
import { rulesPage } from "./rules.js";
import { Socket } from "./socket.js";
import { Table } from "./table.js";

const AVATARS = [..."🐼🐯🐰🐸🐵🦄🐧🐙🐶🐱🦁🐨"];
const LOST = "The host is out of reach. Trying again: your seat is kept.";

const socket = new Socket(hear, () => ($("#trouble").textContent ||= LOST), () => table.forgetUnanswered());
const send = (message) => socket.send(message);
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
      turnTo(lobby.playing ? "table" : "lobby", lobby.game.title, lobby.game.colour);
      drawLobby(lobby, send);
      return table.hearLobby(lobby);
    case "shown":
      return table.show(report);
    case "picked":
      return table.hearPicked(report);
    case "chat":
      return hearChat(report.lines);
    case "refused":
      table.forgetUnanswered();
      if ($("#chat").open) return tellUnsent(report.reason);
      return toastRefusal(report.reason);
    case "goodbye":
      $("#trouble").textContent = report.reason;
      $("#unsaved").textContent = "";
      if (report.final) turnTo("join", "Cardcade", "");
  }
}

function turnTo(page, title, colour) {
  if (page !== document.body.dataset.page) $("#sheet").close();
  document.body.dataset.page = page;
  document.body.style.setProperty("--accent", colour);
  $("#title").textContent = title;
}

function remember(chosen) {
  seat = chosen;
  localStorage.setItem("seat", JSON.stringify(seat));
}

function join() {
  const { joined, ...hello } = seat;
  if (!localStorage.getItem("device")) localStorage.setItem("device", newToken());
  socket.open({ ...hello, device: localStorage.getItem("device") });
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
$("#open-rules").onclick = () => openSheet(lobby.game.title, rulesPage(lobby));
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("click", ({ target, clientY }) => {
    if (target === dialog && clientY < dialog.getBoundingClientRect().top) dialog.close();
  });
}
// Scanning the next room's code changes only the fragment, which by itself loads nothing.
addEventListener("hashchange", () => location.reload());

ignoreDoubleTaps("#hand, #keypad, #avatars, input");
setUpChat(send);
drawAvatars();
$("#name").value = seat?.people[0].name ?? "";
$("#code").value = location.hash.slice(1).toUpperCase() || (seat?.code ?? "");
if (seat?.joined && seat.code === $("#code").value) join();
