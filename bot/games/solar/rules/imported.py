"""A character from a file is held to what could have been typed."""

from bot.core.refusal import Refusal
from bot.games.solar.rules.character import (
    Character,
)
from bot.games.solar.rules.terms import (
    checked_term,
    listed_pool,
)
from bot.games.solar.rules.written import field_name, gift_text, is_well_bound


def check_terms(character: Character) -> None:
    """Hold a character from a file to what could have been typed."""
    custom = [each for each in character.skills if listed_pool(each.name) is not each.pool]
    named = (custom, character.gifts, character.paths, character.effects)
    for name in (each.name for group in named for each in group):
        checked_term(name)
    for skill in custom:
        if field_name(skill.name):
            raise Refusal("solar-bad-item", item=skill.name)
    for gift in character.gifts:
        if not is_well_bound(gift) or len(set(gift.skills)) < len(gift.skills):
            raise Refusal("solar-bad-binding", item=gift_text(gift))
