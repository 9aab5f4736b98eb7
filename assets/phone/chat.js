// Chat and reactions: a sheet that holds them all, and a toast for each while it is shut.

import { $, button, icon, make, toast } from "./dom.js";

const REACTIONS = [..."👍😂😮😭🔥👏"];
const KEPT = 100;
const LONGEST = 300;
const known = new Set();

export function setUpChat(send) {
  const react = (emoji) => () => (send({ type: "react", emoji }), $("#chat").close());
  const reaction = (emoji) => Object.assign(button(icon(emoji), react(emoji), "tool"), { ariaLabel: emoji });
  $("#reactions").append(...REACTIONS.map(reaction));
  $("#open-chat").onclick = () => {
    $("#unread").textContent = "";
    $("#chat").showModal();
    $("#lines").lastChild?.scrollIntoView();
  };
  $("#say").onsubmit = (event) => {
    event.preventDefault();
    const text = $("#words").value.normalize();
    if ([...text].length > LONGEST) return tellUnsent(`Not sent. A line can have ${LONGEST} characters at most.`);
    if (!send({ type: "say", text })) return tellUnsent("Not sent. The host is out of reach.");
    $("#words").value = $("#unsent").textContent = "";
  };
}

/** In the sheet itself, which covers any toast. */
export function tellUnsent(reason) {
  $("#unsent").textContent = reason;
}

export function hearChat(lines) {
  const list = $("#lines");
  const isNews = known.size && !$("#chat").open;
  for (const line of lines.filter(({ id }) => !known.has(id))) {
    known.add(line.id);
    list.append(draw("li", line));
    if (list.children.length > KEPT) list.firstChild.remove();
    if (isNews) toast(draw("p", line));
    if (isNews && line.name && !line.reaction) $("#unread").textContent = Number($("#unread").textContent) + 1;
  }
  list.scrollTop = list.scrollHeight;
}

function draw(tag, { name, avatar, text, reaction }) {
  const words = make("span", {}, name && make("b", {}, name), !reaction && text);
  return make(tag, { className: name ? "line" : "line aside" }, avatar && icon(avatar), words, reaction && icon(text));
}
