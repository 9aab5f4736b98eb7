// The taps of a move in the making. What they mean is for the host to say, and it is asked about one batch at a time.

const GAP_MS = 70; // between batches, which keeps the quickest fingers within the host's limit

/** A position is named by its table, its deal and its move, with dots between. */
const dealOf = (at) => at?.slice(0, at.lastIndexOf("."));

export class Taps {
  #send;
  #picked = [];
  #sent = null;
  #waiting = null;
  #serial = 0;
  #isResting = false;
  #at;
  #table;
  #pickable = new Set();

  constructor(send) {
    this.#send = send;
  }

  /** The ids of the pieces to show as picked, without waiting for the host to agree. */
  get lifted() {
    const toggled = (ids, id) => {
      if (ids.includes(id)) return ids.filter((other) => other !== id);
      return this.#table.picks_sets ? [...ids, id] : [id];
    };
    const taps = [...(this.#sent?.taps ?? []), ...(this.#waiting?.taps ?? [])];
    return taps.filter((tap) => this.#pickable.has(tap)).reduce(toggled, this.#picked);
  }

  get isBusy() {
    return Boolean(this.#sent || this.#waiting);
  }

  /** Picks outlast a new position, and a reload, for as long as the deal does. */
  show({ at, table, marks }, pieces) {
    if (dealOf(at) !== dealOf(this.#at)) this.#picked = JSON.parse(sessionStorage.getItem(dealOf(at))) ?? [];
    [this.#at, this.#table] = [at, table];
    this.#pickable = new Set([...table.hand.map(({ id }) => id), ...marks.lit]);
    this.#keep(this.#picked.filter((id) => pieces.has(id)));
    if (this.#picked.length && !this.isBusy) this.#queue({});
  }

  /** A piece's id, or a player's seat. */
  tap(target) {
    this.#queue({ taps: [...(this.#waiting?.taps ?? []), target] });
  }

  confirm(answers = []) {
    this.#queue({ confirm: true, answers });
  }

  clear() {
    this.#sent = this.#waiting = null;
    this.#keep([]);
  }

  /** Whether it answers the batch that was sent last. */
  hear({ serial, marks }) {
    if (serial !== this.#sent?.serial) return false;
    this.#sent = null;
    this.#keep(marks.picked);
    this.#flush();
    return true;
  }

  /** The cards stay lifted, but no move is ever asked for a second time. */
  forgetUnanswered() {
    const lifted = this.lifted;
    this.#sent = this.#waiting = null;
    if (this.#at) this.#keep(lifted);
  }

  #keep(picked) {
    this.#picked = picked;
    sessionStorage.setItem(dealOf(this.#at), JSON.stringify(picked));
  }

  #queue(batch) {
    if (this.#sent?.confirm || this.#waiting?.confirm) return;
    // A move is for the position in which it was begun. Until then, taps are only picks and suit any.
    this.#waiting = { at: this.#at, taps: [], ...this.#waiting, ...batch };
    this.#flush();
  }

  #flush() {
    if (this.#sent || !this.#waiting || this.#isResting) return;
    this.#sent = { type: "pick", serial: ++this.#serial, picked: this.#picked, ...this.#waiting };
    this.#waiting = null;
    if (!this.#send(this.#sent)) return this.forgetUnanswered();
    this.#isResting = true;
    setTimeout(() => ((this.#isResting = false), this.#flush()), GAP_MS);
  }
}
