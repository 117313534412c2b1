from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from bot.core.names import name_key
from bot.core.text import Text
from bot.games.dbj.present import moves
from bot.games.dbj.rules import parser
from bot.i18n.languages import Language
from tests.games.dbj.channel import CATALOG, LOCALES, board, newest, press
from tests.games.dbj.duels import NAPPAS_FILE, fighter
from tests.i18n.sources import messages

PORTUGUESE = Language("pt-BR")
TERMS = ("dbj-word", "dbj-modifier", "dbj-gauge", "dbj-trigger", "dbj-verb")


def renderer(tongue):
    return partial(CATALOG.plain, language=tongue)


async def declare(person, value):
    return await person.pick(await person.click(newest(person, "Declarar"), "Declarar"), value)


@pytest.mark.parametrize("language", [PORTUGUESE])
async def test_a_duel_in_the_terms_of_the_source(party):
    ann, bob = party.ann, party.bob
    await bob.press(await ann("dbj duel", opponent=bob), "Aceitar")
    assert "Você declarou **Dash 2 para a direita**" in await declare(ann, "dash|2")
    await declare(bob, "attack|1")
    assert "Quebra de Braço acerta" in ann.sees[-1]
    assert "sofre **8** de dano e fica com 32 PV" in await ann.click(ann.sees[-1], "Detalhes")
    assert "Quebra de Braço (2)" in board(ann)
    await declare(ann, "attack|0")
    await declare(bob, "concentrate|0")
    assert ann.sees[-1].buttons == ["Combo 0", "Derrubar", "Detalhes"]
    await press(ann, "Combo 0")
    assert "O turno acaba" in await press(bob, "Explosão de Ki")
    await ann("dbj concede")
    assert "Vitória de Bob, com 🟦 **Nappa**" in ann.screen


@pytest.mark.parametrize("language", [PORTUGUESE])
@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Mind: 2\n", "", "Falta **Mente**"),
        ("speed 5; ", "", "Falta `rapidez`"),
        ("advance 2", "voar 2", "`sobrecarga`, `aproximação`, `avanço`"),
    ],
)
async def test_a_bad_file_is_refused_in_the_portuguese_terms(party, old, new, cause):
    file = ("a.txt", NAPPAS_FILE.replace(old, new).encode())
    assert cause in (await party.ann("dbj upload", file=file)).refusal


@pytest.mark.parametrize("tongue", Language)
def test_every_term_that_is_shown_can_be_typed_back(tongue):
    keys = [key for key in messages(tongue, LOCALES) if key.partition(".")[0] in TERMS]
    meant = [key.partition(".")[2] for key in keys]
    assert set(meant) == set(parser.WORDS)
    shown = [renderer(tongue)(Text(key)) for key in keys]
    assert [parser.first_word("", name_key(each), parser.WORDS) for each in shown] == [
        (word, "") for word in meant
    ]


def test_no_spelling_has_two_meanings():
    counts = Counter(name_key(each) for spellings in parser.WORDS.values() for each in spellings)
    assert [spelling for spelling, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("tongue", Language)
@pytest.mark.parametrize("name", parser.SHIPPED)
def test_a_copy_in_any_language_is_the_same_fighter(name, tongue):
    say, original = renderer(tongue), parser.SHIPPED[name]
    copy = parser.parse_fighter(name, moves.shipped_fields(name, say))
    assert copy.modifiers == original.modifiers
    assert [*copy.attacks, *copy.transformations] == [
        replace(each, name=say(moves.move_name(original, each)))
        for each in (*original.attacks, *original.transformations)
    ]


@pytest.mark.parametrize("name", parser.SHIPPED)
def test_an_english_copy_is_stored_as_it_is_shipped(name):
    assert moves.shipped_fields(name, renderer(Language.ENGLISH)) == parser.SHIPPED_FIELDS[name]


@pytest.mark.parametrize("tongue", Language)
@pytest.mark.parametrize("name", parser.SHIPPED)
def test_every_shipped_move_is_described(name, tongue):
    own = parser.SHIPPED[name]
    for move in (*own.attacks, *own.transformations):
        assert CATALOG.has(f"dbj-scene.{moves.slug(move.name)}", tongue)


@pytest.mark.parametrize("tongue", Language)
def test_the_examples_in_descriptions_and_refusals_can_be_typed(tongue):
    def example(option):
        return renderer(tongue)(Text(f"cmd-dbj-attack.{option}")).partition(": ")[2]

    field, _, text = renderer(tongue)(Text("dbj-no-attack")).split("`")[1].partition(":")
    triggers = (f"{each}: {example(each)}" for each in ("before", "hit", "miss", "after"))
    written = "; ".join((text, example("standing").replace(",", ";"), *triggers))
    english = (
        "range 1; damage medium; speed 3; roots; dodges 4; immovable; before: advance 1; "
        "hit: push 2, overload 2 knock down; miss: vulnerable; after: push 1-2 or pull 1-2"
    )
    (attack,) = fighter(**{field: written}).attacks
    assert (replace(attack, name="A"),) == fighter(Attack_A=english).attacks


@pytest.mark.parametrize("language", [Language("ru")])
async def test_a_fighter_is_built_without_a_word_of_english(party):
    ann = party.ann
    await ann("dbj build", name="Зед")
    assert await ann.suggestions("dbj attack", "damage", "выше") == ["выше среднего", "выше"]
    await ann("dbj attack", name="Топот", range="2", damage="выше среднего", speed=3, hit="отход 1")
    sheet = (await (await ann("sheet export")).file())[1].decode()
    assert (
        '"Атака Топот": "дальность 2; урон выше среднего; скорость 3; попадание: отход 1"' in sheet
    )
    assert '"Тело": "4"' in sheet
