// The table page: draws the host's description of it, and turns taps into the moves that it offers.

import { $, button, fill, icon, make, openSheet } from "./dom.js";
import { Picking } from "./picking.js";
import { cards, chip, inRows, keyed, row, standing } from "./pieces.js";

const BUZZ_MS = 40;

export class Table {
  #send;
  #lobby;
  #at;
  #screen;
  #pieces = new Map();
  #picking = new Picking([], []);
  #typed = [];
  #tip = "";
  #unanswered = false;
  #clockStarted = 0;

  constructor(send) {
    this.#send = send;
    $("#open-log").onclick = () => openSheet("What happened", this.#screen.log.map((line) => make("p", {}, line)).reverse());
    setInterval(() => this.#screen && this.#drawFacts(), 250);
  }

  hearLobby(lobby) {
    this.#lobby = lobby;
    if (!lobby.playing) this.#screen = null;
    if (this.#screen) this.#draw();
  }

  show({ at, screen, waited, seconds_left }) {
    const before = this.#screen;
    screen.hand = keyed(screen.hand, "hand");
    for (const each of screen.rows) each.pieces = keyed(each.pieces, "felt");
    this.#pieces = new Map([...screen.hand, ...screen.rows.flatMap((each) => each.pieces)].map((piece) => [piece.key, piece]));
    const kept = this.#unanswered || before?.deal !== screen.deal ? [] : this.#picking.picked;
    this.#picking = new Picking(screen.offers, kept.map(({ key }) => this.#pieces.get(key)).filter(Boolean));
    if (this.#unanswered || !screen.keys.length) this.#typed = [];
    if (at !== this.#at) $("#sheet.question")?.close();
    [this.#at, this.#screen, this.#unanswered, this.#tip] = [at, screen, false, ""];
    this.#clockStarted = Date.now() - waited * 1000;
    if (this.#isMyTurn && before?.turn !== screen.turn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    this.#runTimer(seconds_left);
    this.#draw();
  }

  refused() {
    this.#unanswered = false;
  }

  get #isMyTurn() {
    return this.#screen.seat !== null && this.#screen.turn === this.#screen.seat;
  }

  // Taps.

  #tap(key) {
    const piece = this.#pieces.get(key);
    const aimed = this.#picking.has(piece) ? [] : this.#picking.aimedAt(piece.pick);
    if (piece.pick && aimed.length) return this.#choose(aimed);
    if (piece.playable || piece.zone === "hand") {
      this.#picking = new Picking(this.#screen.offers, this.#picking.toggled(piece));
    }
    this.#tip = piece.text && (this.#picking.has(piece) || !piece.playable) ? `${piece.title}: ${piece.text}` : "";
    this.#draw();
  }

  #choose(offers) {
    const [first] = offers;
    if (offers.length === 1) return this.#play(first.move, this.#picking.picked);
    if (!first) return;
    const answer = (offer) => {
      const target = this.#screen.players.find((player) => player.pick === offer.aim);
      const element = button(offer.answer, () => this.#play(offer.move, this.#picking.picked));
      if (offer.choice) element.dataset.choice = offer.choice;
      if (offer.choice || target) element.prepend(icon(offer.choice || target.avatar));
      return element;
    };
    openSheet("Choose", [make("div", { className: "buttons" }, ...offers.map(answer))], { question: true });
  }

  #press(offer) {
    if (!offer.drastic) return this.#play(offer.move);
    const sure = button(offer.label, () => this.#play(offer.move));
    openSheet("Are you sure?", [make("div", { className: "buttons" }, sure)], { question: true });
  }

  #play(move, picked = []) {
    $("#sheet.question")?.close();
    if (this.#unanswered) return;
    this.#unanswered = true;
    const cards = picked.filter(({ zone }) => zone === "hand").map(({ card }) => card);
    this.#send({ type: "play", at: this.#at, move, cards });
  }

  #type(keys) {
    this.#typed = keys;
    this.#draw();
  }

  // Drawing.

  #draw() {
    const { edition, players, rows, hand, turn, seat, log } = this.#screen;
    const tap = (key) => this.#tap(key);
    const isOver = turn === null;
    const looks = (pieces) => pieces.map(({ key, note }) => [key, note]);
    $("#table").dataset.at = this.#at;
    fill($("#players"), [isOver, players], () =>
      isOver ? [] : players.map((player) => chip(player, ({ pick }) => this.#choose(this.#picking.aimedAt(pick)))),
    );
    fill($("#rows"), [edition, isOver && players, rows.map((each) => [each.title, each.choice, looks(each.pieces)])], () => [
      ...(isOver ? players.map((player) => standing(player, player.seat === seat)) : []),
      ...rows.map((each) => row(each, edition, tap)),
    ]);
    fill($("#hand"), [edition, looks(hand)], () => inRows(hand).map((pieces) => cards(pieces, edition, tap)));
    $("#latest").textContent = log.at(-1) ?? "";
    this.#drawFacts();
    this.#drawPrompt();
    this.#drawKeypad();
    isOver ? this.#drawEnding() : this.#drawMoves();
    this.#markCards();
    this.#markPlayers();
  }

  #drawFacts() {
    const { facts, timed, turn } = this.#screen;
    const seconds = Math.max(0, Math.floor((Date.now() - this.#clockStarted) / 1000));
    const shown = timed && turn !== null ? [...facts, `${seconds} s`] : facts;
    fill($("#facts"), shown, () => shown.map((fact) => make("span", {}, fact)));
  }

  #drawPrompt() {
    const { players, turn, prompt } = this.#screen;
    const whose = this.#isMyTurn ? "Your" : `${players.find((player) => player.seat === turn)?.name}'s`;
    $("#prompt").textContent = this.#tip || (turn === null ? "" : `${whose} turn · ${prompt}`);
    $("#prompt").className = this.#tip ? "tip" : this.#isMyTurn ? "mine" : "";
  }

  #drawMoves() {
    const { offers, keys } = this.#screen;
    const { picked, matching, offers: withPicks } = this.#picking;
    const plain = offers.filter((offer) => !offer.picks.length);
    const label = matching.length === 1 ? matching[0].label : matching.length ? "Choose…" : "Play";
    // Picks that match no offer are sent all the same, for the host to say what is wrong with them.
    const play = () => this.#choose(this.#picking.matching.length ? this.#picking.matching : [this.#picking.offers[0]]);
    const canPlay = matching.length || (picked.length && this.#picking.takesSeveral);
    const main = (text, press, enabled) => Object.assign(button(text, press, "main"), { disabled: !enabled });
    fill($("#moves"), [plain, withPicks.length > 0, label, canPlay, keys, this.#typed.length > 0], () => [
      ...plain.map((offer) => button(offer.label, () => this.#press(offer), offer.drastic ? "quiet" : "", offer.move)),
      withPicks.length && main(label, play, canPlay),
      keys.length && main("Answer", () => this.#play(this.#typed.join(" ")), this.#typed.length),
    ]);
  }

  #drawEnding() {
    const { members, you, leader } = this.#lobby;
    const me = members.find((member) => member.id === you);
    const late = members.filter((member) => member.seats.length && member.state === "here" && !member.ready);
    const mayDeal = !this.#screen.series_over && !me.ready && (me.seats.length || you === leader);
    const waiting = me.ready ? `Waiting for ${late.map((member) => member.people[0].name).join(", ")}` : "";
    $("#prompt").textContent = this.#screen.series_over ? "The game is over" : waiting;
    fill($("#moves"), ["ending", mayDeal, you === leader], () => [
      you === leader && button("Lobby", () => this.#send({ type: "adjourn" })),
      mayDeal && button(`Next ${this.#screen.deal_word}`, () => this.#send({ type: "next_deal", at: this.#at }), "main"),
    ]);
  }

  #drawKeypad() {
    const { keys } = this.#screen;
    const key = (text) => button(text, () => this.#type([...this.#typed, text]), "", text);
    const rubOut = Object.assign(button("‹", () => this.#type(this.#typed.slice(0, -1)), "quiet"), { ariaLabel: "Delete" });
    const line = (texts, at) => make("div", { className: "buttons" }, ...texts.map(key), !at && rubOut);
    fill($("#keypad"), keys, () => (keys.length ? [make("output", {}), ...keys.map(line)] : []));
    if (keys.length) $("#keypad output").textContent = this.#typed.join(" ");
  }

  #markCards() {
    const picking = this.#picking;
    const isAsked = picking.offers.length > 0;
    for (const card of document.querySelectorAll("#table .card")) {
      const piece = this.#pieces.get(card.dataset.key);
      const [picked, lit] = [picking.has(piece), picking.invites(piece)];
      card.classList.toggle("picked", picked);
      card.classList.toggle("lit", lit);
      card.classList.toggle("dim", isAsked && piece.zone === "hand" && !lit && !picked);
      card.classList.toggle("aim", Boolean(piece.pick) && !picked && picking.aimedAt(piece.pick).length > 0);
      card.ariaPressed = picked;
    }
  }

  #markPlayers() {
    const { players, seat, turn } = this.#screen;
    for (const element of $("#players").children) {
      const player = players.find((each) => each.seat === Number(element.dataset.seat));
      const state = this.#lobby.members.find((member) => member.seats.includes(player.seat))?.state;
      const absence = { away: "Away", gone: "Bot plays" }[state];
      element.querySelector("small").textContent = absence ?? (player.role || `Total ${player.tally}`);
      element.classList.toggle("absent", Boolean(absence));
      element.classList.toggle("me", player.seat === seat);
      element.classList.toggle("turn", player.seat === turn);
      element.classList.toggle("aim", this.#picking.aimedAt(player.pick).length > 0);
    }
  }

  #runTimer(secondsLeft) {
    $("#timer").hidden = secondsLeft === null;
    if (secondsLeft === null) return;
    const share = Math.min(1, secondsLeft / this.#lobby.plan.timer);
    $("#timer i").animate({ width: [`${share * 100}%`, "0%"] }, { duration: Math.max(0, secondsLeft * 1000), fill: "forwards" });
  }
}
