from dataclasses import dataclass

import pytest
from pydantic import ValidationError
from pydantic_core import to_json

from bot.core.formats import Format, UnknownVersion, added, fingerprint
from bot.core.text import Text
from bot.dice import roll
from bot.table.records import RESULT, Request, Result
from bot.table.sheets.sheet import Content


@dataclass(frozen=True)
class Hero:
    life: int


HERO = Format(Hero, upgrades=[lambda old: {"life": old["hp"]}])


def test_an_old_document_is_upgraded():
    assert HERO.load({"version": 1, "data": {"hp": 3}}) == HERO.load(HERO.dump(Hero(3))) == Hero(3)


@pytest.mark.parametrize("version", [0, 3, "2", None])
def test_an_unknown_version_is_refused(version):
    with pytest.raises(UnknownVersion):
        HERO.load({"version": version, "data": {"life": 3}})


@pytest.mark.filterwarnings("ignore:Pydantic serializer")
def test_what_could_not_be_read_is_not_written():
    with pytest.raises(ValidationError):
        HERO.dump(Hero("many"))
    with pytest.raises(ValidationError):
        HERO.encode(Hero("many"))


@pytest.mark.filterwarnings("ignore:Pydantic serializer")
def test_a_game_may_give_its_rolls_as_a_list():
    rolls = roll("d6")
    assert RESULT.encode(Result(Request(""), rolls)) == RESULT.encode(
        Result(Request(""), (*rolls,))
    )


@pytest.mark.parametrize("text", ["4d6r1!kh3[é] 🎲", "3#4dF+d66-d[1,1,2]", "5d10!!>=8f1; 7/2 vs 3"])
def test_a_roll_is_encoded_as_it_is_dumped(text):
    result = Result(Request(text), tuple(roll(text)), counted=Text("roll-again", count=1))
    assert RESULT.encode(result) == to_json(RESULT.dump(result), ensure_ascii=True).decode()


@dataclass(frozen=True)
class LaterHero:
    life: int
    luck: int = added(0)


def test_an_added_field_stales_no_button_until_it_is_used():
    assert fingerprint([LaterHero(3)]) == fingerprint([Hero(3)]) != fingerprint([LaterHero(3, 1)])


def test_a_sheets_fingerprint_is_the_one_in_posted_forms():
    assert fingerprint(Content({"str": "3"})) == "fa14f764ea"
