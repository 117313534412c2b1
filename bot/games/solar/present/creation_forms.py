"""The two forms that make a character, and how their entries answer creation's questions."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import permutations

from bot.core.markdown import Markup
from bot.core.reply import Choice, Field, Form
from bot.core.text import Text, join
from bot.games.solar.present.dialogue import COMPLETED, NAMED, choice
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.creation_forms import GOOD_SKILLS
from bot.games.solar.rules.dialogue import OTHER, POOL_POINTS, OptionKind, unknown_skills
from bot.games.solar.rules.terms import GIFTS, ORIGINS, PASSIVE, PATHS, skill_words

_SIZES = [str(size) for size in range(1, POOL_POINTS - 1)]


def first(name: str, known: Mapping[str, str]) -> Form:
    """`known` holds, by topic, what was entered before."""
    skills = _choices(OptionKind.SKILLS, unknown_skills(Character()))
    sizes = _choices(OptionKind.NUMBERS, _SIZES)
    good = _list("good-skills", skills, *map(known.get, GOOD_SKILLS))
    fields = (
        Field("name", Text("cmd-solar-create.name"), name),
        _list("best-skill", skills, known.get("best-skill")),
        replace(good, most=len(GOOD_SKILLS)),
        _list("size-vigor", sizes, known.get("size-vigor")),
        _list("size-instinct", sizes, known.get("size-instinct")),
    )
    return Form(Text("solar-form.first"), NAMED(), fields)


def second(token: str) -> Form:
    """Gifts and spells are too many for one list."""
    spells = [name for name, entry in GIFTS.entries.items() if entry.is_spell]
    gifts = [*(name for name in GIFTS if name not in spells), OTHER]
    fields = (
        _list("origin", _choices(OptionKind.ORIGINS, (*ORIGINS, OTHER))),
        _list("passive", map(_passive_ranks, permutations(PASSIVE.values(), 2))),
        replace(_list("gift", _choices(OptionKind.GIFTS, gifts)), required=False),
        replace(_list("spell", _choices(OptionKind.GIFTS, spells)), required=False),
        _list("path", _choices(OptionKind.PATHS, (*PATHS, OTHER))),
    )
    return Form(Text("solar-form.second"), COMPLETED(token), fields)


def answers_in(entered: Mapping[str, str]) -> dict[str, str]:
    """By topic. A gift and a spell together are no answer, so that the question comes again."""
    found = dict(entered)
    found.pop("name", None)
    found |= zip(GOOD_SKILLS, found.pop("good-skills", "").splitlines(), strict=False)
    found |= zip(("passive-2", "passive-1"), found.pop("passive", "").split(), strict=False)
    found["gift"] = found.get("gift", "") + found.pop("spell", "")
    return {topic: answer for topic, answer in found.items() if answer}


def _list(name: str, choices: Iterable[Choice], *chosen: str | None) -> Field:
    marked = tuple(replace(each, chosen=each.value in chosen) for each in choices)
    return Field(name, Text(f"solar-form.{name}"), hint=Text("solar-choose"), choices=marked)


def _choices(kind: OptionKind, options: Iterable[str]) -> list[Choice]:
    return [choice(kind, option, Character()) for option in options]


def _passive_ranks(best: tuple[str, ...]) -> Choice:
    ranked = (join(" ", (skill_words(name), Markup(2 - at))) for at, name in enumerate(best))
    return Choice(join(" · ", ranked), " ".join(best))
