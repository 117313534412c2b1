"""The `solar` sheet: a character, beside any free fields."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.formats import Format
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.reply import Button, Menu
from bot.core.text import Text, Words
from bot.games.solar.present import character as present
from bot.games.solar.rules import sheet_fields
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.terms import (
    HEADINGS,
    POOLS,
    Pool,
    learnable_skills,
    skill_spellings,
    skill_with_rank,
    skill_words,
)
from bot.table.sheets.sheet import Content, Sheet
from bot.table.sheets.types import SheetType

CHARACTER = Format(Character)


def character_in(content: Content) -> Character:
    return content.own_as(CHARACTER) or Character()


def with_character(content: Content, character: Character) -> Content:
    return replace(content, own=CHARACTER.dump(character))


class SolarSheet(SheetType):
    """Lets `/sheet` and dice notation read and edit a `Character` as fields."""

    name = "solar"

    def blank(self) -> Content:
        return with_character(Content(), Character())

    def key(self, field: str) -> str:
        try:
            return name_key(sheet_fields.field_name(field) or field)
        except Refusal:  # Such as a language with an impossible name, which `with_field` refuses.
            return name_key(field)

    def fields(self, content: Content) -> Mapping[str, str]:
        return {**sheet_fields.fields(character_in(content)), **content.fields}

    def worded(self, content: Content) -> Mapping[str, tuple[Words, Words]]:
        free = {name: (name, value) for name, value in content.fields.items()}
        return {**present.worded(character_in(content)), **free}

    def find(self, content: Content, typed: str) -> str | None:
        exact = (name for name in self.fields(content) if name_key(name) == name_key(typed))
        return next(exact, None) or super().find(content, typed)

    def suggested(self) -> Sequence[Words]:
        return (*map(HEADINGS.words, HEADINGS), *map(skill_words, learnable_skills()))

    def with_field(self, content: Content, field: str, value: str) -> Content:
        character = sheet_fields.with_field(character_in(content), field, value)
        if character is None:
            return super().with_field(content, field, value)
        return with_character(super().without_field(content, field), character)

    def without_field(self, content: Content, field: str) -> Content:
        if field in content.fields:
            return super().without_field(content, field)
        return with_character(content, sheet_fields.without_field(character_in(content), field))

    def adjusted(self, value: str, amount: str) -> str | None:
        own = sheet_fields.adjusted(value, int(amount)) if "." not in amount else None
        return own or super().adjusted(value, amount)

    def notation(self, content: Content) -> Mapping[str, str]:
        character = character_in(content)
        numbers = {"xp": character.xp, "ep": character.xp}
        for skill in character.usable_skills:
            numbers |= dict.fromkeys(skill_spellings(skill.name), skill.rank)
        for spelling, pool in POOLS.terms.items():
            numbers[spelling] = character.pools[Pool(pool)].left
        numbers |= {skill.name: skill.rank for skill in character.skills}
        return {name_key(name): str(value) for name, value in (numbers | content.fields).items()}

    def checked(self, content: Content) -> Content:
        character = character_in(content)
        sheet_fields.validate_terms(character)
        return with_character(content, character)

    def summary(self, content: Content) -> Sequence[Words]:
        return present.summary(character_in(content))

    def status(self, content: Content) -> Sequence[Words]:
        return present.status(character_in(content))

    def buttons(self, sheet: Sheet) -> tuple[Button, ...]:
        return present.buttons(sheet.id, character_in(sheet.content))

    @property
    def modes(self) -> Mapping[str, Words]:
        return {"spend": Text("solar-extra.spend")}

    def checks(self, content: Content) -> Mapping[str, Words]:
        """The best active skills come first, and so get the buttons."""
        skills = character_in(content).ranked_skills
        return {each.name: skill_with_rank(each.name, each.rank) for each in skills}

    def controls(self, sheet: Sheet, state: str) -> Sequence[tuple[Button, ...] | Menu]:
        return ((*self.buttons(sheet), present.recover_button(state)),)


SOLAR_SHEET = SolarSheet()
