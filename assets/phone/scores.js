// The score sheet, and the results of a deal or a match.

import { div, icon, make, span, withData } from "./dom.js";
import { fact, role, signed, teamed, total } from "./pieces.js";

const MOST_NAMED_COLUMNS = 5;
const unsigned = (points) => signed(points).replace("+", "");

/** It scrolls under its names and over its totals, and opens on the latest deal. */
export function scoreSheet({ sheet: { columns, rows }, players, deal_word }) {
  const face = (seat) => icon(players.find((player) => player.seat === seat).avatar);
  const className = ({ leads }) => (leads ? "leads" : "");
  const head = (column) => make("th", { className: className(column), title: column.name }, ...column.seats.map(face), span("", column.name));
  const cell = (points, at) => withData(make("td", { className: className(columns[at]) }, signed(points)), { sign: Math.sign(points) });
  const foot = (column) => make("td", { className: className(column) }, unsigned(column.total));
  const line = (label, cells) => make("tr", {}, make("th", {}, label), ...cells);
  const table = make(
    "table",
    { className: columns.length > MOST_NAMED_COLUMNS ? "crowded" : "" },
    make("thead", {}, line(deal_word, columns.map(head))),
    make("tbody", {}, ...rows.map((row, at) => line(String(at + 1), row.map(cell)))),
    make("tfoot", {}, line("Total", columns.map(foot))),
  );
  const element = div("score-sheet", table);
  requestAnimationFrame(() => (element.scrollTop = element.scrollHeight));
  return element;
}

export function results(table) {
  const { results: { headline, notes, finishes, is_final }, players, seat, sheet, deal_word } = table;
  const isFinal = is_final && sheet?.rows.length > 1; // when the totals are what counts
  const score = ({ label, working, note, points }) =>
    div("score", span("", label), span("", working), span("", note), make("b", {}, signed(points)));
  const standing = (finish) => {
    const side = players.filter((each) => finish.seats.includes(each.seat));
    const [first] = side;
    const facts = side.length > 1 ? [] : first.facts.map(fact);
    const lastDeal = span("fact", `Last ${deal_word} `, make("b", {}, signed(finish.points)));
    const figure = isFinal ? unsigned(first.tally) : signed(finish.points);
    const about = span("notes", first.role.title !== finish.place && role(first), ...facts, isFinal ? lastDeal : total(first));
    const who = span("about", make("b", {}, finish.name), about);
    const scores = finish.scores.length && div("scores", ...finish.scores.map(score));
    const parts = [span("place", finish.place), ...side.map(({ avatar }) => icon(avatar)), who, span("points", figure), scores];
    return teamed(div(finish.seats.includes(seat) ? "standing me" : "standing", ...parts), first);
  };
  return [
    make("h2", { className: is_final && sheet ? "final" : "" }, headline),
    ...notes.map((note) => make("p", {}, note)),
    ...finishes.map(standing),
    sheet?.rows.length > 1 && scoreSheet(table),
  ];
}
