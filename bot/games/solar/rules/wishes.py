"""Reads a typed purchase into the answers that the menus of `choosing.purchase` would have got."""

from bot.core.refusal import Refusal
from bot.games.solar.rules import choosing, growth
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.dialogue import OTHER, Among, Question, replay
from bot.games.solar.rules.terms import (
    GIFTS,
    PATHS,
    POOLS,
    SKILLS,
    UnknownTerm,
    listed_skill,
    name_and_details,
)


def answers_for(character: Character, what: str) -> tuple[str, ...]:
    """A gift or path may be written as on a sheet, such as `Specialty (Axes, Fighting)`."""
    if skill := character.find_skill(what):
        growth.require_room(character, skill)
        return "raise", skill.name
    if pool := POOLS.find(what):
        return "pool", pool
    if listed := listed_skill(what):
        return "skill", OTHER, listed  # As `OTHER`, it is checked by the rule and not by the menu.
    name, bracketed = name_and_details(what)
    if character.summoned and PATHS.find(name):
        raise Refusal("solar-summoned-no-paths")
    details = [each.strip() for each in bracketed.split(",") if each.strip()]
    for kind, listed in (("gift", GIFTS.find(name)), ("path", PATHS.find(name))):
        if listed:
            return _with_details(character, (kind, OTHER, listed), details)
    known = (spelling for terms in (SKILLS, POOLS, GIFTS, PATHS) for spelling in terms.spellings)
    raise UnknownTerm("solar-unknown-advance", what, known)


def _with_details(
    character: Character, answers: tuple[str, ...], details: list[str]
) -> tuple[str, ...]:
    """A sheet shows the free text first, whichever question asks for it."""
    if not details:
        return answers
    step = replay(choosing.purchase(character), answers)
    if isinstance(step, Question):
        if step.among is Among.TEXT:
            return _with_details(character, (*answers, details[0]), details[1:])
        for at in reversed(range(len(details))):
            if option := _option(step, details[at]):
                rest = details[:at] + details[at + 1 :]
                return _with_details(character, (*answers, option), rest)
    raise Refusal("solar-unfitting-detail", detail=details[-1])


def _option(question: Question, detail: str) -> str | None:
    skill = question.character.find_skill(detail)
    meant = skill.name if skill and question.among is Among.SKILLS else POOLS.find(detail)
    return meant if meant in question.options else None
