// The table page: lays out the host's table model, and passes on what is tapped.

import { $, button, div, fill, icon, make, openSheet, span, toastRefusal, withData } from "./dom.js";
import { learnSuits, painted } from "./suits.js";
import { cardRows, closeLook, fact, foldedZone, playerInFull, playerTile, sideFact, zone } from "./pieces.js";
import { results, scoreSheet } from "./scores.js";
import { Taps } from "./taps.js";
import { Trick, isTrickZone, lastTrick } from "./tricks.js";

const BUZZ_MS = 40;
const MOST_IN_A_HAND_ROW = 10;
const FITS = [...[92, 80, 70, 62, 55, 49].map((width) => [width, false]), ...[55, 49, 44, 40].map((width) => [width, true])];
const ABSENCES = { away: "Away", gone: "Bot plays" };
const isShown = ({ pieces, face_down }) => pieces.length + face_down > 0;

export class Table {
  #send;
  #taps;
  #lobby;
  #shown;
  #marks;
  #pieces = new Map();
  #trick = new Trick((piece) => this.#lookAt(piece), () => this.#shown && this.#draw());
  #typed = [];
  #clockStarted = 0;

  constructor(send) {
    this.#send = send;
    this.#taps = new Taps(send);
    $("#open-log").onclick = () => openSheet("What happened", this.#shown.table.log.map((line) => make("p", {}, line)).reverse());
    $("#open-scores").onclick = () => openSheet("Score sheet", [scoreSheet(this.#shown.table)]);
    setInterval(() => this.#shown && this.#drawFacts(), 250);
    addEventListener("resize", fitCards);
  }

  hearLobby(lobby) {
    this.#lobby = lobby;
    if (!lobby.playing) this.#shown = null;
    if (this.#shown) this.#draw();
  }

  show(shown) {
    const [before, { at, table, marks, waited, seconds_left }] = [this.#shown, shown];
    [this.#shown, this.#marks] = [shown, marks];
    this.#pieces = new Map([...table.hand, ...table.zones.flatMap(({ pieces }) => pieces)].map((piece) => [piece.id, piece]));
    this.#trick.hear(before?.table, table);
    this.#taps.show(shown, this.#pieces);
    if (at !== before?.at) {
      this.#typed = [];
      $("#sheet.question")?.close();
    }
    this.#clockStarted = Date.now() - waited * 1000;
    if (this.#isMyTurn && before?.table.turn !== table.turn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    this.#runTimer(seconds_left);
    this.#draw();
  }

  hearPicked(picked) {
    if (!this.#taps.hear(picked) || !this.#shown) return;
    this.#marks = picked.marks;
    if (picked.refusal) toastRefusal(picked.refusal);
    if (picked.question) this.#ask(picked.question, picked.answers);
    this.#draw();
  }

  forgetUnanswered() {
    this.#taps.forgetUnanswered();
    if (this.#shown) this.#draw();
  }

  get #isMyTurn() {
    const { seat, turn } = this.#shown.table;
    return seat !== null && turn === seat;
  }

  get #isOver() {
    return Boolean(this.#shown.table.results) && !this.#trick.isHeld;
  }

  #isAim(target) {
    return this.#marks.aims.some(([tap]) => tap === target);
  }

  // Taps.

  #tapPiece({ id }) {
    const piece = this.#pieces.get(id);
    const isPickable = this.#shown.table.hand.includes(piece) || this.#shown.marks.lit.includes(id);
    // Until the host has answered the last tap, the page cannot tell what is to be aimed at.
    if (isPickable || this.#isAim(id) || (this.#taps.isBusy && piece.pick)) this.#tap(id);
    else this.#lookAt(piece);
  }

  #tapPlayer(player) {
    if (this.#isAim(player.seat) || this.#taps.isBusy) this.#tap(player.seat);
    else openSheet(player.name, [playerInFull(this.#shown.table.players.find(({ seat }) => seat === player.seat))]);
  }

  #tap(target) {
    this.#taps.tap(target);
    this.#draw();
  }

  #confirm(answers) {
    $("#sheet.question")?.close();
    this.#taps.confirm(answers);
    this.#draw();
  }

  #lookAt(piece) {
    openSheet(piece.title, [closeLook(piece, this.#shown.edition)]);
  }

  #unfold(folded) {
    const [{ title, pieces, taker }, { table, edition }] = [folded, this.#shown];
    if (taker !== null) return openSheet(title, [lastTrick(folded, table.players, edition)]);
    const look = (piece) => [make("h3", {}, piece.title), closeLook(piece, edition)];
    openSheet(title, [...pieces].reverse().flatMap(look));
  }

  #ask({ topic, title, answers }, earlier) {
    const { players, zones } = this.#shown.table;
    const answer = ([id, label]) => {
      const [target] = (topic === "aim" && this.#marks.aims.find(([, aim]) => aim === id)) || [];
      const player = players.find(({ seat }) => seat === target);
      // Twins share a title, so each says how it stands and where.
      const place = zones.find(({ pieces }) => pieces.includes(this.#pieces.get(target)));
      const aside = place && make("small", {}, [this.#pieces.get(target).note, place.title].filter(Boolean).join(" · "));
      const element = button(span("", label, aside), () => this.#confirm([...earlier, [topic, id]]), "", id);
      if (player) element.prepend(icon(player.avatar));
      return topic === "choice" ? painted(element, id) : element;
    };
    openSheet(title, [withData(div("buttons", ...Object.entries(answers).map(answer)), { topic })], { question: true });
  }

  #press({ move, label, asks_first }) {
    if (!asks_first) return this.#play(move);
    openSheet("Are you sure?", [div("buttons", button(label, () => this.#play(move), "", move))], { question: true });
  }

  #play(move) {
    $("#sheet.question")?.close();
    if (this.#send({ type: "play", at: this.#shown.at, move })) this.#taps.clear();
    this.#draw();
  }

  #type(keys) {
    this.#typed = keys;
    this.#draw();
  }

  // Drawing.

  #draw() {
    const { at, edition, table } = this.#shown;
    learnSuits(this.#shown);
    $("#table").dataset.at = at;
    $("#table").ariaBusy = this.#taps.isBusy;
    $("#table").classList.toggle("over", this.#isOver);
    $("#table").classList.toggle("tricks", !this.#isOver && table.zones.some(isTrickZone));
    fill($("#results"), this.#isOver && [table.results, table.players], () => (this.#isOver ? results(table) : []));
    fill($("#hand"), [edition, table.hand.map(({ id }) => id)], () =>
      cardRows(table.hand, MOST_IN_A_HAND_ROW, edition, (piece) => this.#tapPiece(piece)),
    );
    $("#latest").textContent = this.#isOver ? "" : (table.log.at(-1) ?? "");
    const { progress, goal } = table.sheet ?? {};
    fill($("#open-scores"), [progress, goal], () => (progress ? [icon("scores"), span("", progress, goal && make("small", {}, goal))] : []));
    this.#drawPlayers();
    this.#drawFacts();
    this.#drawZones();
    this.#trick.draw(this.#shown);
    this.#drawPrompt();
    this.#drawKeypad();
    this.#isOver ? this.#drawEnding() : this.#drawMoves();
    this.#markCards();
    fitCards();
  }

  #drawPlayers() {
    const { bearings, table: { players, seat, turn } } = this.#shown;
    const absence = (player) => ABSENCES[this.#lobby.members.find(({ seats }) => seats.includes(player.seat))?.state];
    const shown = this.#isOver ? [] : players;
    const home = $("#table.tricks #ring") ?? $("#table");
    if ($("#players").parentElement !== home) home.prepend($("#players"));
    fill($("#players"), [shown, shown.map(absence)], () => shown.map((each) => playerTile(each, absence(each), () => this.#tapPlayer(each))));
    shown.forEach((player, at) => {
      const { classList } = withData($("#players").children[at], { bearing: bearings[player.seat] ?? "" });
      classList.toggle("me", player.seat === seat);
      classList.toggle("turn", player.seat === turn);
      classList.toggle("aim", this.#isAim(player.seat));
    });
  }

  #drawFacts() {
    const { facts, zones, timed, turn, players } = this.#shown.table;
    const folded = zones.filter((each) => each.shape === "folded" && isShown(each));
    const seconds = Math.max(0, Math.floor((Date.now() - this.#clockStarted) / 1000));
    const clock = timed && turn !== null && `${seconds} s`;
    fill($("#facts"), [facts, folded, clock], () => [
      ...facts.map((each) => (each.seats.length ? sideFact(each, players) : fact(each))),
      clock && span("fact", clock),
      ...folded.map((each) => foldedZone(each, () => this.#unfold(each))),
    ]);
  }

  /** A seat with several zones has a line to itself. All others share lines as they fit. */
  #drawZones() {
    const { edition, table } = this.#shown;
    const groups = [];
    for (const each of table.zones.filter((each) => each.shape !== "folded" && !isTrickZone(each))) {
      if (each.seat !== null && each.seat === groups.at(-1)?.[0].seat) groups.at(-1).push(each);
      else groups.push([each]);
    }
    const draw = (each) => zone(each, edition, (piece) => this.#tapPiece(piece));
    const drawGroup = (group) => (group.length > 1 ? div("side", ...group.filter(isShown).map(draw)) : isShown(group[0]) && draw(group[0]));
    const looks = (each) => ({ ...each, pieces: each.pieces.map(({ id, card, note }) => [id, card, note]) });
    fill($("#zones"), [edition, groups.flat().map(looks)], () => groups.map(drawGroup));
  }

  #drawPrompt() {
    $("#prompt").textContent = this.#shown.prompt;
    $("#prompt").className = this.#isMyTurn ? "mine" : "";
    const piece = this.#pieces.get(this.#taps.lifted.at(-1));
    const hasMore = piece && (piece.text || piece.flavour || Object.keys(piece.details).length > 0);
    fill($("#tip"), piece, () => (hasMore ? [span("", make("b", {}, piece.title), " ", piece.text !== piece.title && piece.text)] : []));
    $("#tip").onclick = () => this.#lookAt(piece);
  }

  #drawMoves() {
    const { moves, table } = this.#shown;
    const buttons = table.offers.map((offer, at) => ({ ...offer, move: moves[at], suit: offer.move.choice }));
    const { label, is_short } = this.#marks;
    const looks = ({ key, asks_first }) => (key ? "key" : asks_first ? "quiet" : "");
    const press = (offer) => painted(button(offer.key || offer.label, () => this.#press(offer), looks(offer), offer.move), offer.suit);
    // The label changes in place, so that the button is not replaced under a finger.
    fill($("#moves"), [buttons, Boolean(label), table.keys], () => [
      ...buttons.map(press),
      label && button(label, () => this.#confirm(), "main"),
      table.keys.length && button("Answer", () => this.#play(this.#typed.join(" ")), "main answer"),
    ]);
    if (label) Object.assign($("#moves .main"), { textContent: label, disabled: !this.#taps.lifted.length || (is_short && !this.#taps.isBusy) });
    if (table.keys.length) $("#moves .answer").disabled = !this.#typed.length;
  }

  #drawEnding() {
    const { members, you, leader } = this.#lobby;
    const { results } = this.#shown.table;
    const me = members.find((member) => member.id === you);
    const late = members.filter((member) => member.seats.length && member.state === "here" && !member.ready);
    const mayDeal = results.onward && !me.ready && (me.seats.length || you === leader);
    if (me.ready) $("#prompt").textContent = `Waiting for ${late.map((member) => member.people[0].name).join(", ")}`;
    fill($("#moves"), ["ending", results.onward, mayDeal, you === leader], () => [
      you === leader && button("Lobby", () => this.#send({ type: "adjourn" })),
      mayDeal && button(results.onward, () => this.#send({ type: "next_deal", at: this.#shown.at }), "main"),
    ]);
  }

  #drawKeypad() {
    const { keys } = this.#shown.table;
    const key = (text) => button(text, () => this.#type([...this.#typed, text]), "", text);
    const rubOut = Object.assign(button("‹", () => this.#type(this.#typed.slice(0, -1)), "quiet"), { ariaLabel: "Delete" });
    const line = (texts, at) => div("buttons", ...texts.map(key), !at && rubOut);
    fill($("#keypad"), keys, () => (keys.length ? [make("output", {}), ...keys.map(line)] : []));
    if (keys.length) $("#keypad output").textContent = this.#typed.join(" ");
  }

  #markCards() {
    const [lifted, { lit, dim }] = [this.#taps.lifted, this.#marks];
    for (const card of document.querySelectorAll("#table .card[data-id]")) {
      const { id } = card.dataset;
      const isPicked = lifted.includes(id);
      card.classList.toggle("picked", isPicked);
      card.classList.toggle("lit", lit.includes(id));
      card.classList.toggle("dim", !isPicked && dim.includes(id));
      card.classList.toggle("aim", !isPicked && this.#isAim(id));
      card.dataset.order = isPicked && this.#shown.table.picks_in_order ? lifted.indexOf(id) + 1 : "";
      card.ariaPressed = isPicked;
      if (card.closest("#hand")) card.dataset.tag = this.#pieces.get(id).tag;
    }
  }

  #runTimer(secondsLeft) {
    $("#timer").hidden = secondsLeft === null;
    if (secondsLeft === null) return;
    const share = Math.min(1, secondsLeft / this.#lobby.plan.timer);
    $("#timer i").animate({ width: [`${share * 100}%`, "0%"] }, { duration: Math.max(0, secondsLeft * 1000), fill: "forwards" });
  }
}

/** The largest cards with which all of the felt is in sight, packed tight if need be. Past that, it scrolls. */
function fitCards() {
  const felt = $("#felt");
  FITS.some(([width, isTight]) => {
    felt.classList.toggle("tight", isTight && !$("#table.over"));
    felt.style.setProperty("--width", `${width}px`);
    return felt.scrollHeight <= felt.clientHeight;
  });
}
