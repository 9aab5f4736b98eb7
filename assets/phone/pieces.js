// The things on the table as elements: cards, players and results.

import { button, icon, make } from "./dom.js";

const MOST_IN_A_ROW = 10;
const RETRY_MS = 2000;

/** Gives each piece a key, counting twins apart, so that a selection survives an update. */
export function keyed(pieces, zone) {
  const seen = {};
  return pieces.map((piece) => {
    const name = `${zone} ${piece.pick} ${piece.card}`;
    seen[name] = (seen[name] ?? 0) + 1;
    return { ...piece, zone, key: `${name} ${seen[name]}` };
  });
}

export function cards(pieces, edition, tap) {
  const slot = (piece) => {
    const src = `/cards/${edition}/${encodeURIComponent(piece.card)}`;
    const card = button(make("span", { className: "plain" }, piece.title), () => tap(piece.key), "card");
    const picture = make("img", { src, alt: "" });
    picture.onerror = () => setTimeout(() => picture.isConnected && (picture.src = src), RETRY_MS);
    card.append(picture);
    Object.assign(card.dataset, { key: piece.key, card: piece.card });
    if (piece.note) card.append(make("span", { className: "note" }, piece.note));
    return make("div", { className: "slot" }, card);
  };
  return make("div", { className: "cards" }, ...pieces.map(slot));
}

/** Even rows, short enough that every card keeps a strip as wide as a fingertip. */
export function inRows(pieces) {
  const count = Math.ceil(pieces.length / MOST_IN_A_ROW);
  const each = Math.ceil(pieces.length / count);
  return Array.from({ length: count }, (_, row) => pieces.slice(row * each, (row + 1) * each));
}

export function row({ title, pieces, choice }, edition, tap) {
  const caption = title && make("span", { className: "caption" }, choice ? `${title}, naming ${choice}` : title);
  if (choice) caption.dataset.choice = choice;
  return make("div", { className: "row" }, cards(pieces, edition, tap), caption);
}

export function chip(player, tap) {
  const count = player.cards && make("span", { className: "count" }, String(player.cards));
  const face = make("span", { className: "face" }, icon(player.avatar), count);
  const element = button(face, () => tap(player), "player");
  element.append(make("span", {}, make("b", {}, player.name), make("small", {})));
  element.dataset.seat = player.seat;
  return element;
}

export function standing(player, isMine) {
  const detail = [player.role !== player.place && player.role, `Total ${player.tally}`].filter(Boolean).join(" · ");
  return make(
    "div",
    { className: isMine ? "standing me" : "standing" },
    make("span", {}, player.place),
    icon(player.avatar),
    make("b", {}, player.name, make("small", {}, detail)),
    make("span", {}, player.points),
  );
}
