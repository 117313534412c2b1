"""What the menus of a declaration's panel offer, and the move that each choice makes."""

from collections.abc import Callable, Iterator

from bot.core.paging import page_of
from bot.core.reply import Choice
from bot.core.text import Text, Words, join
from bot.games.solar.present import character as shown
from bot.games.solar.rules.attempts import Attempt
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.conflict import declaring, moves, state
from bot.games.solar.rules.conflict.moves import Part
from bot.games.solar.rules.conflict.state import Conflict, Party, Stage
from bot.games.solar.rules.terms import GIFTS, SORCERY, Pool, skill_words

MORE, UNLEASH, LEAD, LEAVE, GIVE_UP = "more", "unleash", "lead", "leave", "give-up"
_WITHOUT_VALUE: dict[str, Callable[[str], moves.Move]] = {
    LEAD: moves.Lead,
    LEAVE: moves.Leave,
    GIVE_UP: moves.GiveUp,
}
_A_PAGE = 24


def chosen_move(name: str, choice: str) -> moves.Move:
    kind, _, value = choice.partition("|")
    if kind == UNLEASH:
        return moves.Unleash(name, value)
    if kind in _WITHOUT_VALUE:
        return _WITHOUT_VALUE[kind](name)
    return moves.Amend(name, Part(kind), value)


def paged(choices: list[Choice], number: int) -> tuple[Choice, ...]:
    pages = -(-len(choices) // _A_PAGE)
    more = [Choice(Text("solar-choose-more"), f"{MORE}|{number + 1}")] * (pages > 1)
    return (*page_of(choices, number % pages, _A_PAGE).items, *more)


def _choice(
    kind: str, value: object, label: Words, *, chosen: bool = False, note: Words | None = None
) -> Choice:
    return Choice(join(" ", ("✓" if chosen else None, label)), f"{kind}|{value}", note)


def skills(conflict: Conflict, party: Party, character: Character) -> list[Choice]:
    declaration = party.declaration
    passive = conflict.stage is Stage.EXTENDED and declaration.action is state.Action.DEFEND
    fitting = sorted(
        (each for each in character.usable_skills if each.passive == passive),
        key=lambda each: -each.rank,
    )
    return [
        _choice(
            Part.SKILL,
            each.name,
            join(" ", (skill_words(each.name), str(each.rank))),
            chosen=each.name == declaration.attempt.skill,
            note=each.pool.words,
        )
        for each in fitting
    ]


def targets(conflict: Conflict, party: Party) -> list[Choice]:
    return [
        _choice(Part.TARGET, f"#{each.id}", each.name, chosen=each.id in party.declaration.targets)
        for each in declaring.targets_for(conflict, party)
    ]


def extras(conflict: Conflict, party: Party, character: Character) -> Iterator[Choice]:
    if party.effect:
        yield _choice(LEAVE, "", Text("solar-extra.withdraw"))
        return
    attempt = party.declaration.attempt
    is_extended = conflict.stage is Stage.EXTENDED
    yield _choice(Part.SPEND, "", Text("solar-extra.spend"), chosen=attempt.spend)
    yield from _gifts(party, character, is_extended)
    yield from _second_pools(attempt, character)
    for effect in character.effects:
        label = Text("solar-extra.effect", effect=shown.effect_words(effect))
        yield _choice(Part.EFFECT, effect.name, label, chosen=effect.name == attempt.effect)
        if is_extended:
            yield _choice(UNLEASH, effect.name, Text("solar-extra.unleash", effect=effect.name))
    again = Text("solar-extra.again")
    yield _choice(Part.BONUS, "", Text("solar-extra.bonus", count=attempt.bonus), note=again)
    yield _choice(Part.PENALTY, "", Text("solar-extra.penalty", count=attempt.penalty), note=again)
    if not is_extended and conflict.characters(party.side)[-1].id != party.id:
        yield _choice(LEAD, "", Text("solar-extra.lead"))
    yield _choice(LEAVE, "", Text("solar-extra.leave"))
    yield _choice(GIVE_UP, "", Text("solar-extra.give-up"))


def _second_pools(attempt: Attempt, character: Character) -> Iterator[Choice]:
    for pool in Pool:
        if character.bound("Versatility", skill=attempt.skill, pool=pool):
            label = Text("solar-extra.pool", pool=pool.words)
            yield _choice(Part.POOL, pool, label, chosen=attempt.pool is pool)


def _gifts(party: Party, character: Character, is_extended: bool) -> Iterator[Choice]:
    declaration, attempt = party.declaration, party.declaration.attempt
    toggles = {
        "Specialty": (Part.SPECIALTY, attempt.specialty),
        "Synergy": (Part.SYNERGY, attempt.synergy),
        "Whirlwind": (Part.WHIRLWIND, declaration.whirlwind),
    }
    for name, (part, chosen) in toggles.items():
        if gift := character.bound(name, skill=attempt.skill):
            yield _choice(part, "", shown.gift_words(gift), chosen=chosen)
    if is_extended and (gift := character.bound("Caution")):
        chosen = declaration.action is state.Action.CAUTION
        yield _choice(Part.ACTION, state.Action.CAUTION, shown.gift_words(gift), chosen=chosen)
    for gift in dict.fromkeys(character.gifts):
        entry = GIFTS.get(gift.name)
        if gift.name == "Surprise":
            yield _choice(
                Part.SURPRISE,
                gift.pool,
                shown.gift_words(gift),
                chosen=declaration.surprise is gift.pool,
            )
        elif entry and entry.is_spell and entry.in_conflict and attempt.skill == SORCERY:
            yield _choice(
                Part.SPELL, gift.name, GIFTS.words(gift.name), chosen=declaration.spell == gift.name
            )
