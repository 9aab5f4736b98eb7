// Narrows the host's offers as pieces are tapped, knowing nothing of why they are on offer.

/** What is left of `picks` once `taken` is taken out; null if it does not hold them all. */
function without(picks, taken) {
  const left = [...picks];
  for (const pick of taken) {
    if (!left.includes(pick)) return null;
    left.splice(left.indexOf(pick), 1);
  }
  return left;
}

export class Picking {
  /** Each piece needs a `key` that is its own and outlasts an update. */
  constructor(offers, picked) {
    this.offers = offers.filter((offer) => offer.picks.length);
    this.picked = picked;
    const picks = picked.map((piece) => piece.pick);
    const open = this.offers.map((offer) => [offer, without(offer.picks, picks)]).filter(([, left]) => left);
    this.matching = open.filter(([, left]) => !left.length).map(([offer]) => offer);
    this.isStuck = !open.length;
    this.wanted = new Set(open.flatMap(([, left]) => left));
    this.takesSeveral = !this.offers.length || this.offers.some((offer) => offer.picks.length > 1);
  }

  has(piece) {
    return this.picked.some(({ key }) => key === piece.key);
  }

  /** Whether tapping it would lead towards a move. */
  invites(piece) {
    return this.takesSeveral && !this.isStuck ? this.wanted.has(piece.pick) : piece.playable;
  }

  aimedAt(pick) {
    return this.matching.filter((offer) => offer.aim === pick);
  }

  toggled(piece) {
    if (this.has(piece)) return this.picked.filter(({ key }) => key !== piece.key);
    return this.takesSeveral ? [...this.picked, piece] : [piece];
  }
}
