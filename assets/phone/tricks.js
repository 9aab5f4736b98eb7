// A table of tricks: a card before each seat, the beat before they are gathered, and the last trick on request.

import { $, div, fill, icon, make, withData } from "./dom.js";
import { cardBack, cardOf } from "./pieces.js";

/** A trick that has been taken lies this long, whatever comes next. The style sheet then gathers it. */
const BEAT_MS = 1300;

export const isTrickZone = ({ shape }) => shape === "trick";
const takenIn = ({ zones }) => zones.find(({ taker }) => taker !== null);
const hasCardsDown = ({ zones }) => zones.some((zone) => isTrickZone(zone) && zone.pieces.length);

export class Trick {
  #taken = null;
  #timer = null;
  #lookAt;
  #redraw;

  constructor(lookAt, redraw) {
    [this.#lookAt, this.#redraw] = [lookAt, redraw];
  }

  /** Whether a trick has only just been taken, so that not even the results may cover it yet. */
  get isHeld() {
    return this.#timer !== null;
  }

  hear(before, table) {
    const taken = takenIn(table);
    if (!taken || !before || !hasCardsDown(before) || JSON.stringify(taken) === JSON.stringify(takenIn(before))) return;
    this.#taken = taken;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => ((this.#timer = null), this.#redraw()), BEAT_MS);
  }

  draw({ table, bearings, edition }) {
    if (!this.isHeld && (hasCardsDown(table) || !takenIn(table))) this.#taken = null;
    const [zones, taken] = [table.zones.filter(isTrickZone), this.#taken];
    fill($("#trick"), zones.length, () => zones.map(() => div("trick-slot")));
    withData($("#trick"), { gatheredBy: taken ? bearings[taken.taker] : "" });
    $("#trick").classList.toggle("held", this.isHeld);
    zones.forEach(({ id, seat, title, pieces, face_down }, at) => {
      const piece = taken ? taken.pieces[taken.played_by.indexOf(seat)] : pieces[0];
      const slot = withData($("#trick").children[at], { zone: `${id} ${seat}`, bearing: bearings[seat] });
      // Each slot is filled by itself, so that only a new card is seen to land.
      fill(slot, [edition, piece?.card, face_down], () => [
        piece ? cardOf(piece, edition, this.#lookAt) : face_down > 0 && cardBack(edition, face_down),
      ]);
      slot.ariaLabel = title;
      slot.classList.toggle("awaited", id === "front" && seat === table.turn && !this.isHeld);
      if (piece) withData(slot.firstChild, { id: piece.id, tag: piece.tag });
    });
  }
}

export function lastTrick({ pieces, played_by }, players, edition) {
  const play = (piece, at) => {
    const { avatar, name } = players.find(({ seat }) => seat === played_by[at]);
    return div("play", withData(cardOf(piece, edition), { tag: piece.tag }), icon(avatar), make("b", {}, name));
  };
  return div("last-trick", ...pieces.map(play));
}
