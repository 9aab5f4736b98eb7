// The rules page: its pictured examples, and then its paragraphs.

import { div, make, paragraphs, picture, span } from "./dom.js";

export function rulesPage({ rules: { examples, sections }, game, edition }) {
  const glance = [make("h3", {}, "At a glance"), make("p", {}, game.blurb), ...examples.map((each) => example(each, edition))];
  return [...(examples.length ? glance : []), ...paragraphs(sections)];
}

function example({ caption, before, play, is_allowed }, edition) {
  const card = ({ card, title }) =>
    div("", div("card", span("plain", title), picture(`/cards/${encodeURIComponent(edition)}/${encodeURIComponent(card)}`)));
  const fan = (pieces) => pieces.length > 0 && div("fan", ...pieces.map(card));
  const cards = div("play", fan(before), before.length > 0 && play.length > 0 && "›", fan(play));
  const words = make("p", {}, make("b", {}, is_allowed ? "✓ Allowed" : "✗ Refused"), caption);
  return div(is_allowed ? "example allowed" : "example", cards, words);
}
