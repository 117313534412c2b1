"""Results for initiative: rolled or dealt, changed, and put off."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.core.actor import ONLOOKER
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.dice import Roll
from bot.dice.cards import deal
from bot.games.initiative.rules import events
from bot.games.initiative.rules.context import (
    MoveContext,
    require_one_roll,
    roll_for_each,
    roll_within_share,
)
from bot.games.initiative.rules.fight import USUAL_DICE, Fighter, Mode, Turn
from bot.games.initiative.rules.moves import Change, Recruit, Reorder
from bot.rulesets import schema


def dice_for(context: MoveContext, fighter: Fighter, recruit: Recruit) -> str:
    """What was typed, else what its game or the fight's mode rolls."""
    stats, keys = context.stats(fighter), _initiative_keys(context, fighter)
    if recruit.dice or not keys:
        return recruit.dice or USUAL_DICE[context.fight.mode] + recruit.bonus
    bonus = int(keys.bonus(stats.values(fighter))) if keys.bonus and stats.is_of_its_game else 0
    return keys.roll + (recruit.bonus or f"{bonus:+}" * bool(bonus))


def card_for(context: MoveContext, fighter: Fighter, recruit: Recruit) -> Roll | None:
    """The one that was named, or else a new one, if the game deals cards. A group shares it."""
    if context.fight.deck is None:
        return None
    return _named_card(context, recruit.dice) or _dealt(context, fighter)


def tie_of(context: MoveContext, fighter: Fighter) -> int:
    keys = _initiative_keys(context, fighter)
    return int(keys.tie(context.stats(fighter).values(fighter))) if keys and keys.tie else 0


def _initiative_keys(context: MoveContext, fighter: Fighter) -> schema.Initiative | None:
    game = context.stats(fighter).game
    return game.keys.initiative if game and context.fight.mode is Mode.CLASSIC else None


def change(context: MoveContext, move: Change) -> None:
    fighters = context.named(move.name)
    if move.recruit is None and move.defence is None:
        raise Refusal("init-set-what")
    if move.defence is not None:
        context.record(*(events.DefenceSet(replace(e, defence=move.defence)) for e in fighters))
    if move.recruit is None:
        return
    fighters = context.named(move.name)
    if card := card_for(context, fighters[0], move.recruit):
        context.record(*(events.ResultSet(each.holding(card), card) for each in fighters))
        return
    require_one_roll(dice := dice_for(context, fighters[0], move.recruit))
    rolls = (roll for (roll,) in roll_for_each(len(fighters), dice, context.rng))
    context.record(
        *(events.ResultSet(e.rolled(r), r) for e, r in zip(fighters, rolls, strict=True))
    )


def reorder(context: MoveContext, move: Reorder) -> None:
    context.require_gm()
    fighter = context.one(move.name)
    tied = [each for each in context.fight.order(context.actor) if each.rank == fighter.rank]
    place = tied.index(fighter) + (-1 if move.earlier else 1)
    if not 0 <= place < len(tied):
        raise Refusal(
            "init-no-tie-above" if move.earlier else "init-no-tie-below", name=fighter.name
        )
    other = tied[place]
    swap = {fighter.id: replace(other, tie=fighter.tie), other.id: replace(fighter, tie=other.tie)}
    fighters = tuple(swap.get(each.id, each) for each in context.fight.fighters)
    context.fight = replace(context.fight, fighters=fighters)
    first, second = (fighter, other) if move.earlier else (other, fighter)
    context.events.append(events.Reordered(first, second))


def delay(context: MoveContext) -> None:
    """Whoever is up goes after the next, and keeps that place."""
    fight = context.fight
    if (fighter := fight.current(ONLOOKER)) is None:
        raise Refusal("init-nobody-to-delay")
    context.require_control(fighter)
    if (other := fight.next_in_phase()) is None:
        raise Refusal("init-last-already", name=fighter.name)
    up = tuple(each for each in fight.up if each != Turn(fighter.id, fight.round))
    fighters, order = [*fight.fighters], fight.order()
    if order.index(other) > order.index(fighter):  # One who joined late may be ahead already.
        place = {key: getattr(other, key) for key in ("reaction", "millionths", "tie", "card")}
        fighters.remove(fighter)
        fighters.insert(fighters.index(other) + 1, replace(fighter, **place))
    context.fight = replace(fight, fighters=tuple(fighters), up=up)
    context.events.append(events.Delayed(fighter, other))


def reroll(context: MoveContext) -> None:
    """Nobody's dice can stop the round. The hidden have limits of their own, so as not to show."""
    standing = [each for each in context.fight.fighters if not each.defeated]
    if context.fight.deck:
        _deal_anew(context, standing)
        return
    peers = Counter(each.hidden for each in standing)
    made: list[events.FighterEvent] = []
    for each in standing:
        roll = roll_within_share(peers[each.hidden], each.dice, context.rng.source)
        made.append(events.Rerolled(each.rolled(roll), roll) if roll else events.NotRerolled(each))
    context.record(*made)


def _deal_anew(context: MoveContext, standing: Sequence[Fighter]) -> None:
    deck, cards = context.fight.deck, dict[object, Roll]()
    assert deck
    if not deck.reshuffle or any(deck.cards[at] in deck.reshuffle for at in deck.dealt):
        context.fight = replace(context.fight, deck=replace(deck, dealt=()))
    made = []
    for each in sorted(standing, key=lambda fighter: fighter.hidden):
        holder = (each.kin, each.hidden) if each.npc else each.id
        card = cards[holder] = cards.get(holder) or _dealt(context, each)
        made.append(events.Rerolled(each.holding(card), card))
    context.record(*made)


def _dealt(context: MoveContext, fighter: Fighter) -> Roll:
    """A hidden fighter's card stays in the deck, or the players could miss it."""
    deck = context.fight.deck
    assert deck
    dealt = deck.dealt if len(deck.dealt) < len(deck.cards) else ()
    left = [at for at in range(len(deck.cards)) if at not in dealt]
    at, _ = deal(left, context.rng)
    if not fighter.hidden:
        context.fight = replace(context.fight, deck=replace(deck, dealt=(*dealt, at)))
    return Roll(at + 1, notation=deck.cards[at])


def _named_card(context: MoveContext, typed: str) -> Roll | None:
    assert context.fight.deck
    cards, key = context.fight.deck.cards, name_key(typed.replace("\ufe0f", ""))
    for at, card in enumerate(cards):
        if name_key(card) == key:
            return Roll(at + 1, notation=card)
    if key:
        raise UnknownName("init-unknown-card", typed, cards)
    return None
