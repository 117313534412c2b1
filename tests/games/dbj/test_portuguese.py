import pytest

from bot.core.text import Text
from bot.games.dbj.rules import language
from bot.i18n.languages import Language
from tests.games.dbj.duels import speak
from tests.games.dbj.test_commands import board, newest, press
from tests.games.dbj.test_fighters import NAPPAS_FILE
from tests.i18n.test_messages import CATALOG, messages

PORTUGUESE = Language("pt-BR")


@pytest.fixture
def mesa(party, monkeypatch):
    speak(monkeypatch, PORTUGUESE)
    return party


async def declare(person, value):
    return await person.pick(await person.click(newest(person, "Declarar"), "Declarar"), value)


async def test_a_duel_in_portuguese(mesa):
    ann, bob = mesa.ann, mesa.bob
    await bob.press(await ann("dbj duel", opponent=bob), "Aceitar")
    assert "Você declarou **Dash 2 para a direita**" in await declare(ann, "dash|2")
    await declare(bob, "attack|1")
    assert "sofre **8** de dano e fica com 32 PV" in ann.sees[-1]
    assert "Quebra de Braço (2)" in board(ann)
    await declare(ann, "attack|0")
    await declare(bob, "concentrate|0")
    assert ann.sees[-1].buttons == ["Combo 0", "Derrubar"]
    await press(ann, "Combo 0")
    assert "O turno acaba" in await press(bob, "Explosão de Ki")
    await ann("dbj resign")
    assert "Vitória de Bob, com 🟦 **Nappa**" in ann.screen


def test_every_message_of_the_game_is_in_portuguese():
    keys = {key for key in messages(Language.ENGLISH) if "dbj" in key}
    assert len(keys) > 200
    assert keys - set(messages(PORTUGUESE)) == set()


@pytest.mark.parametrize("tongue", [Language.ENGLISH, PORTUGUESE])
def test_every_word_that_a_refusal_names_can_be_typed_back(tongue):
    keys = [key for key in messages(tongue) if key.startswith("dbj-word.")]
    typed = [language.english(CATALOG.markdown(Text(key), tongue).strip("`")) for key in keys]
    assert typed == [key.partition(".")[2] for key in keys] != []


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Mind: 2\n", "", "Falta **Mente**"),
        ("speed 5; ", "", "Falta `rapidez`"),
        ("advance 2", "voar 2", "`sobrecarga`, `aproximação`, `avanço`"),
    ],
)
async def test_a_bad_file_is_refused_in_the_portuguese_terms(mesa, old, new, cause):
    file = ("a.txt", NAPPAS_FILE.replace(old, new).encode())
    assert cause in (await mesa.ann("dbj upload", file=file)).refusal
