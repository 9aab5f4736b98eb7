// The lobby: who has a seat, who is ready, and what will be played.

import { $, button, fill, icon, make } from "./dom.js";

export function drawLobby(lobby, send) {
  const me = lobby.members.find((member) => member.id === lobby.you);
  const leads = lobby.leader === lobby.you;
  const watchers = lobby.members.filter((member) => member.watching).map((member) => member.people[0].name);
  const { timer, wager } = lobby.plan;
  const sides = lobby.partnerships.map((side) => side.map((seat) => lobby.seats[seat].name).join(" and "));
  const notes = [lobby.length && `Match: ${lobby.length}`, sides.join(" against "), timer && `${timer} seconds a turn`, wager && `The wager: ${wager}`];
  if (lobby.mods.length) notes.push(`Mods: ${lobby.mods.map((mod) => mod.name).join(", ")}`);
  $("#room-code").textContent = lobby.code;
  $("#seats").replaceChildren(...lobby.seats.map((seat) => seatRow(seat, lobby)));
  $("#plan").textContent = [...notes, watchers.length && `Watching: ${watchers.join(", ")}`].filter(Boolean).join(" · ");
  $("#obstacle").textContent = lobby.obstacle || (leads ? "Everyone is ready." : "Waiting for the host to start.");
  fill($("#lobby-buttons"), [me, leads], () => [
    button(me.watching ? "Take a seat" : "Watch", () => send({ type: "sit", people: me.people, watching: !me.watching })),
    leads && button("Start", () => send({ type: "start" }), "main"),
    !leads && !me.watching &&
      button(me.ready ? "Not ready" : "Ready", () => send({ type: "ready", ready: !me.ready }), me.ready ? "" : "main"),
  ]);
}

function seatRow(seat, lobby) {
  const member = lobby.members.find((each) => !seat.bot && each.people.some(({ name }) => name === seat.name));
  const row = make("li", {}, icon(seat.avatar), make("b", {}, seat.name), make("span", {}, standing(seat, member, lobby)));
  row.classList.toggle("me", member?.id === lobby.you);
  row.classList.toggle("ready", Boolean(member?.ready || member?.id === lobby.leader));
  return row;
}

function standing(seat, member, lobby) {
  if (!member) return `${seat.bot} bot`;
  if (member.state !== "here") return "Away";
  if (member.id === lobby.leader) return "Host";
  return member.ready ? "Ready" : "Not ready";
}
