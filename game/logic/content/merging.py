"""Lays a layer over a Content. Where two say different things of one field, the later wins."""

from collections.abc import Iterator
from dataclasses import fields, replace
from functools import cached_property
from itertools import islice

from game.logic.content.abilities import with_full_ids
from game.logic.content.catalogue import Content
from game.logic.content.deck_lists import CardNames, read_list
from game.logic.content.definitions import Deck, Family, Traits
from game.logic.content.fitness import card_problems, deck_problems
from game.logic.content.game_cards import cards_meant
from game.logic.content.game_files import GameFile
from game.logic.content.idle_lines import idle_lines
from game.logic.content.layer import Layer, enter
from game.logic.content.playability import game_problems, undealable_decks
from game.logic.content.presets import with_preset_decks
from game.logic.content.problems import MOST_PROBLEMS, ContentError, Problem, unknown_in_mods
from game.logic.content.slots import Machine
from game.logic.content.sources import blamed_on
from game.logic.content.suit_files import suit_faults, with_suits
from game.logic.english import unknown
from game.logic.kernel.cards import Ability
from game.logic.kernel.game import Game


def merged(base: Content, layer: Layer) -> Content:
    """Raises ContentError with the mistakes found."""
    merge = _Merge(base, layer)
    presets, backs = {**base.presets, **layer.presets}, {**base.backs, **layer.backs}
    content = Content(merge.games, merge.families, merge.decks, merge.machine(), presets, backs, merge.suits)
    content = with_preset_decks(content, layer.games.values(), layer.presets, layer.prefix, merge.problems)
    of_cards = card_problems(content.families, content.decks.values(), content.games, merge.problems)
    problems = [*merge.problems, *islice(of_cards, MOST_PROBLEMS)]
    misread_lists = layer.lists.keys() & {problem.file for problem in merge.problems}
    for deck in content.decks.values():
        if deck.place.file not in misread_lists and len(problems) < MOST_PROBLEMS:
            problems += deck_problems(deck, content.families, content.games)
    problems = problems or list(islice(undealable_decks(content, base), MOST_PROBLEMS))
    games = dict(content.games)
    for file in layer.games.values():
        problems += (unplayable := list(game_problems(file, content)))
        if not unplayable and games[file.game.id].deck in content.decks:
            games[file.game.id] = _with_showcase(file, content, problems)
            problems += idle_lines(file, layer.card_rules, content, layer.prefix)
    if problems:
        raise ContentError(problems)
    return replace(content, games=dict(sorted(games.items(), key=lambda each: each[1].menu_place)))


def full_id(layer: Layer, written: str) -> str:
    """A bare id means the layer's own card, or else a shipped one."""
    return layer.prefix + written if written in layer.cards else written


def claims(layer: Layer) -> Iterator[tuple[str, object]]:
    """Each thing the layer sets that another might set too, in a player's words, with its value."""
    own = {key: card for key, card in layer.cards.items() if layer.id}
    for key, card in (*own.items(), *layer.changes.items()):
        name = f"{layer.id}:{key}" if key in own else key
        yield from ((f"{name}: {trait}", value) for trait, value in card.traits.items())
        for game, traits in card.games.items():
            yield from ((f"{name}: {trait} in {game}", value) for trait, value in traits.items())
    for suit in layer.suits:
        yield from ((f"{suit.name}: {key}", value) for key, value in suit.said.items())
    yield from ((f"the back in {game}", back) for game, back in layer.backs.items())
    yield from ((f'the {game} preset "{name}"', mix) for (game, name), mix in layer.presets.items())
    yield from ((f"slot_machine: {key}", value) for key, value in layer.machine.items())


class _Merge:
    def __init__(self, base: Content, layer: Layer) -> None:
        self._base, self._layer = base, layer
        self._prefix = layer.prefix
        self.problems = list(layer.problems)
        self.families, self.decks = dict(base.families), dict(base.decks)
        self.games = {**base.games, **{file.game.id: file.game for file in layer.games.values()}}
        self.suits = with_suits(base.suits, layer.suits, self.problems)
        self._in_full: dict[int, Ability] = {}
        self._add_cards()
        self._give_palettes()
        self._add_card_rules()
        self._change_cards()
        self._give_palettes()
        self._check_suits()
        self._add_decks()
        self._find_games_decks()
        self._check_decks_are_dealt()

    def machine(self) -> Machine | None:
        said, place = self._layer.machine, self._layer.machine_place
        if self._base.machine or not said:
            return self._base.machine and replace(self._base.machine, **said)
        missing = [each.name for each in fields(Machine) if each.name not in said]
        self.problems += [place.problem(f'slot_machine: the machine needs "{key}"') for key in missing]
        return None if missing else Machine(**said)

    def _card_id(self, written: str) -> str:
        """A loose file, such as a deck given to `--deck`, may use the bare id of a mod's card too."""
        is_loose = not self._prefix and written not in self._layer.cards
        return self._by_short_id.get(written, written) if is_loose else full_id(self._layer, written)

    @cached_property
    def _by_short_id(self) -> dict[str, str]:
        return {card.short_id: card.id for card in reversed([*self._base.families.values()])}

    def _add_cards(self) -> None:
        taken = {family.short_id for family in self.families.values()}
        for key, card in self._layer.cards.items():
            if ":" in key:
                advice = 'a new card\'s id has no ":"; to alter another mod\'s card, put it under "change:"'
                self.problems.append(card.place.problem(f"{key}: {advice}"))
                continue
            ambiguous = bool(self._prefix) and key in taken
            self.families[self._prefix + key] = replace(
                self._with_full_ids(card), id=self._prefix + key, ambiguous=ambiguous
            )

    def _give_palettes(self) -> None:
        for card in list(self.families.values()):
            palette = tuple(self.suits[name] for name in card.traits.get("suits", ()) if name in self.suits)
            if palette != card.palette:
                self.families[card.id] = replace(card, palette=palette)

    def _check_suits(self) -> None:
        written = [(rule.cards, rule.traits, rule.places) for rule in self._layer.card_rules]
        for card in (*self._layer.cards.values(), *self._layer.changes.values()):
            for game, traits in {"": card.traits, **card.games}.items():
                places = {key: place for (under, key), place in card.places.items() if under == game}
                written.append((card.id, traits, places))
        faults = (
            place.problem(f"{card}: {fault}")
            for card, traits, places in written
            for place, fault in suit_faults(traits, places, self.suits)
        )
        self.problems += islice(faults, MOST_PROBLEMS)

    def _add_card_rules(self) -> None:
        """What is said of one card wins over what is said of its suit."""
        for rule in sorted(self._layer.card_rules, key=lambda rule: "_of_" in rule.cards):
            meant = cards_meant(rule, self.families, self._prefix)
            if isinstance(meant, Problem):
                self.problems.append(meant)
                continue
            traits = self._naming_cards(rule.traits)
            for card, suit in meant:
                under = f"{rule.game} {suit}".strip()
                self.families[card.id] = replace(
                    card,
                    games={**card.games, under: {**card.games.get(under, {}), **traits}},
                    places={**card.places, **{(under, key): at for key, at in rule.places.items()}},
                    firm=card.firm if rule.gives_way else tuple(sorted({*card.firm, rule.game})),
                    earlier=card.earlier or self._base.families.get(card.id),
                )

    def _find_games_decks(self) -> None:
        """A bare id means the layer's own deck, or else a shipped one. A game may inherit it."""
        written = {file.game.id for file in self._layer.games.values() if "deck" in file.keys}
        for game in (file.game for file in self._layer.games.values()):
            if written & {game.id, *game.based_on} and self._prefix + game.deck in self.decks:
                self.games[game.id] = replace(game, deck=self._prefix + game.deck)

    def _check_decks_are_dealt(self) -> None:
        """Only if all else is sound, since the game that names a deck may have been misread."""
        if self.problems:
            return
        named = {game.deck for game in self.games.values()} | {deck.based_on for deck in self.decks.values()}
        for key, deck in self._layer.decks.items():
            if not (deck.based_on or deck.games or {key, self._prefix + key} & named):
                self.problems.append(
                    deck.place.problem('a deck needs "game", unless a game has it as its "deck"')
                )

    def _change_cards(self) -> None:
        for key, change in self._layer.changes.items():
            if card := self.families.get(self._card_id(key)):
                self.families[card.id] = card.changed_by(self._with_full_ids(change))
            elif len(self.problems) < MOST_PROBLEMS:
                self.problems.append(change.place.problem(unknown_in_mods("card", key, self.families)))

    def _with_full_ids(self, card: Family) -> Family:
        games = {game: self._naming_cards(traits) for game, traits in card.games.items()}
        return replace(card, traits=self._naming_cards(card.traits), games=games)

    def _naming_cards(self, traits: Traits) -> Traits:
        if "not_on" in traits:
            traits = {**traits, "not_on": tuple(map(self._card_id, traits["not_on"]))}
        if "abilities" not in traits:
            return traits
        return {**traits, "abilities": tuple(map(self._with_full_ids_once, traits["abilities"]))}

    def _with_full_ids_once(self, ability: Ability) -> Ability:
        """Aliases can give one long ability to thousands of cards."""
        if id(ability) not in self._in_full:
            self._in_full[id(ability)] = with_full_ids(ability, self._card_id)
        return self._in_full[id(ability)]

    def _add_decks(self) -> None:
        own = dict(self._layer.decks)
        for deck in self._listed_decks() if self._layer.lists else ():
            enter(deck, own, self.problems)
        for deck in sorted(own.values(), key=lambda deck: deck.based_on in own):
            entries = tuple(replace(entry, family=self._card_id(entry.family)) for entry in deck.entries)
            if deck.based_on:
                mine = deck.based_on in own and deck.based_on != deck.id
                if parent := self.decks.get(self._prefix + deck.based_on if mine else deck.based_on):
                    named = {entry.family for entry in entries}
                    entries = (*(entry for entry in parent.entries if entry.family not in named), *entries)
                    dealers = (game.id for game in self.games.values() if game.deck == parent.id)
                    deck = replace(deck, games=deck.games or parent.games or tuple(dealers))
                elif len(self.problems) < MOST_PROBLEMS:
                    self.problems.append(deck.place.problem(unknown("deck", deck.based_on, self.decks)))
            self.decks[self._prefix + deck.id] = replace(deck, id=self._prefix + deck.id, entries=entries)

    def _listed_decks(self) -> Iterator[Deck]:
        """A list names no game, so it is for those in which each seat brings a deck."""
        duels = self._base.duels
        faces = (face for game in duels for card in self.families.values() for face in card.faces(game))
        names = CardNames([face for face in faces if face.type], own=self._prefix)
        for file, data in self._layer.lists.items():
            try:
                with blamed_on(file):
                    deck = read_list(file, data, names, self.problems)
            except ContentError as error:
                self.problems += error.problems
            else:
                yield replace(deck, games=tuple(game.id for game in duels))
            if len(self.problems) >= MOST_PROBLEMS:
                raise ContentError(self.problems)


def _with_showcase(file: GameFile, content: Content, problems: list[Problem]) -> Game:
    """The cards that its file names, or its parent's if it has them, or else three from across its deck."""
    game = content.games[file.game.id]
    cards = {card.casefold(): card for card in content.pack(game.id, (game.deck,)).cards}
    named = [each.text().casefold() for each in file.keys["showcase"].entries()]
    for card in (card for card in named if card not in cards):
        problems.append(file.place_of("showcase").problem(f"showcase: {unknown('card', card, cards)}"))
    inherited = [card.casefold() for card in game.showcase if card.casefold() in cards]
    spread = [[*cards][len(cards) * at // 3 - 1] for at in (1, 2, 3)]
    chosen = [*dict.fromkeys([*(named or inherited), *spread])]
    return replace(game, showcase=tuple(cards[card] for card in chosen[:3] if card in cards))
