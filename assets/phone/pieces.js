// The parts of the table model as elements: cards, zones, facts and players.

import { button, div, icon, make, paragraphs, picture, span, withData } from "./dom.js";
import { painted } from "./suits.js";

const MOST_IN_A_ZONE_ROW = 12;
export const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

const face = ({ card, title, note, marks, numbers }, edition) => [
  span("plain", title),
  picture(`/cards/${edition}/${encodeURIComponent(card)}`),
  note && span("note", note),
  numbers.length > 0 && marks.length > 0 && span("marks", ...marks.map(icon)),
];

export const cardOf = (piece, edition, tap) =>
  withData(make("button", { type: "button", className: "card", onclick: () => tap?.(piece) }, ...face(piece, edition)), {
    marks: piece.marks.join(" "),
  });
export const cardBack = (edition, count) => div("card", span("plain"), picture(`/backs/${edition}`), span("note", String(count)));

/** In even rows, short enough that every card keeps a strip for a fingertip. */
export function cardRows(pieces, most, edition, tap) {
  const slots = pieces.map((piece) => div("slot", withData(cardOf(piece, edition, tap), { id: piece.id })));
  const count = Math.ceil(slots.length / most);
  const each = Math.ceil(slots.length / count);
  return Array.from({ length: count }, (_, row) => div("cards", ...slots.slice(row * each, (row + 1) * each)));
}

export function zone({ id, seat, title, pieces, face_down, shape, in_play }, edition, tap) {
  const backs = face_down > 0 && cardBack(edition, face_down);
  const rows = cardRows(pieces, MOST_IN_A_ZONE_ROW, edition, tap);
  const element = div(`zone ${shape}`, backs, ...rows, title && span("caption", make("bdi", {}, title)));
  element.classList.toggle("spread", in_play || !title);
  element.style.setProperty("--cards", Math.max(1, rows[0]?.children.length ?? 1));
  return withData(element, { zone: `${id} ${seat}` });
}

export function foldedZone({ id, seat, title, pieces, face_down, taker }, open) {
  const element = button(taker === null ? title : "Last trick", open, "folded");
  if (taker === null) element.append(" ", make("b", {}, String(pieces.length + face_down)));
  return withData(element, { zone: `${id} ${seat}` });
}

export function closeLook(piece, edition) {
  const details = paragraphs(piece.details);
  // The sheet has the card's title already, and its details may well have its text.
  const isTold = details.some((element) => element.textContent.includes(piece.text));
  const words = details.filter((element) => element.textContent !== piece.title);
  const flavour = Boolean(piece.flavour) && make("i", {}, piece.flavour);
  return div("close-look", div("card", ...face(piece, edition)), div("", !isTold && make("p", {}, piece.text), ...words, flavour));
}

export function fact({ id, label, value, suit, counts, mood, note }) {
  const count = ([name, number]) => span(number ? "tally" : "tally none", make("small", {}, name), " ", make("b", {}, String(number)), " ");
  const element = counts.length
    ? span("fact counts", span("", label), " ", ...counts.map(count))
    : span("fact", label, value && " ", value && make("b", {}, value), note && make("small", {}, ` (${note})`));
  return painted(withData(element, { fact: id, mood }), suit);
}

/** The partners' faces stand for their names. */
export function sideFact(shared, players) {
  const side = players.filter(({ seat }) => shared.seats.includes(seat));
  const element = fact({ ...shared, label: span("", shared.label) });
  element.prepend(...side.map(({ avatar }) => icon(avatar)));
  element.classList.add("of-side");
  return withData(element, { team: side[0].team % 4 });
}

export const role = (player) => player.role.title && span("role", player.role.title);
export const total = (player) => span("fact total", "Total ", make("b", {}, signed(player.tally)));
export const teamed = (element, { seat, team }) => withData(element, team === null ? { seat } : { seat, team: team % 4 });

export function playerTile(player, absence, tap) {
  const { name, avatar, cards, says, facts } = player;
  const portrait = span("face", icon(avatar), cards !== null && span("count", String(cards)));
  const notes = [absence && span("absence", absence), role(player), ...facts.map(fact)].filter(Boolean);
  const element = button(portrait, () => tap(player), absence ? "player absent" : "player");
  element.append(span("about", make("b", {}, name), span("notes", ...(notes.length ? notes : [total(player)]))));
  if (says) element.append(span("says", says));
  return teamed(element, player);
}

export function playerInFull(player) {
  const notes = [role(player), ...player.facts.map(fact), total(player), player.says && span("fact", player.says)];
  return div("player-in-full", icon(player.avatar), span("notes", ...notes));
}
