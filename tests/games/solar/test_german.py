import re

import pytest

from bot.core.text import Text
from bot.games.solar.present.character import gift_words
from bot.games.solar.rules import growth, written
from bot.games.solar.rules.terms import (
    GIFTS,
    ORIGINS,
    PASSIVE,
    PATHS,
    POOLS,
    SKILLS,
    TONGUES,
    learnable_skills,
    listed_skill,
    skill_words,
)
from bot.i18n.catalog import message_files
from bot.i18n.languages import Language
from tests.games.solar.characters import character, faces, sheet
from tests.i18n.test_messages import CATALOG, PACKAGE, messages


def german(words):
    return CATALOG.plain(words, Language.GERMAN)


def test_every_message_of_the_game_is_in_german():
    files = message_files([PACKAGE / "games" / "solar" / "locales"], Language.ENGLISH)
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    names = set(re.findall(r"^([a-z][\w-]*) =", text, re.MULTILINE))
    keys = {key for key in messages(Language.ENGLISH) if key.partition(".")[0] in names}
    assert len(keys) > 500
    assert keys - set(messages(Language.GERMAN)) == set()


@pytest.mark.parametrize("terms", [POOLS, SKILLS, TONGUES, ORIGINS, GIFTS, PATHS])
def test_every_term_that_is_shown_can_be_typed_back(terms):
    assert [terms.find(german(terms.words(name)).lower()) for name in terms] == list(terms)


def test_skills_and_headings_can_be_typed_back():
    skills = [*learnable_skills(), *PASSIVE.values(), "Language (Orkish)"]
    assert [listed_skill(german(skill_words(name))) for name in skills] == skills
    for heading in ("Harm", "Effects", "Gifts", "Paths"):
        assert written.field_name(german(Text(f"solar-heading.{heading.lower()}"))) == heading
    assert written.field_name(german(Text("solar-xp", xp="")).strip("* ")) == "XP"


def test_bound_gifts_and_paths_can_be_typed_back():
    who = character(
        Gifts="Synergy (Sorcery, Language (Elvish)); Specialty (bow, Fighting); Surprise (Reason); "
        "Versatility (Music, Vigor); Talent (halo, Lore, Reason, 1); Flight (Vigor, 2)",
        Paths="Faith (Orcus); Wrath",
    )
    gifts = "; ".join(german(gift_words(each)) for each in who.gifts)
    paths = "; ".join(german(growth.path_words(each)) for each in who.paths)
    assert character(Gaben=gifts, Pfade=paths) == who


async def test_a_german_term_is_completed_and_suggested_to_anyone(party):
    ann = await sheet(party.ann, "Tova", Fighting=1, Sorcery=1, Gifts="Fire", Paths="Wrath")
    assert await ann.suggestions("solar check", "skill", "kämpf") == ["Fighting"]
    assert "Feuer" in (await ann("solar cast", spell="Feur")).refusal
    assert "Zorn" in (await ann("solar abandon", path="Zoorn")).refusal


async def test_a_check_in_a_german_channel(party):
    await party.gm("settings language", language="de")
    ann = await sheet(party.ann, "Lerizwan", Benehmen=1)
    party.dice.load(*faces("++0-"))
    rolled = await ann("solar check", skill="Benehmen", spend=True)
    assert (rolled.embed.title, rolled.buttons) == ("Benehmen 1", ["Als Effekt behalten"])
    assert "## 3 · Großartig" in rolled
    assert "Bezahlt: 1 Instinkt für einen Würfel" in rolled


async def test_a_conflict_in_a_german_channel(party):
    gm, ann = party.gm, await sheet(party.ann, "Lerizwan", Zaubern=3, Gaben="Feuer")
    await gm("settings language", language="de")
    await gm("solar npcs", name="Goblin", skills="Kämpfen 1")
    board = await ann("conflict start", goal="Rache")
    assert "Einfacher Konflikt" in board
    await gm.click(board, "Seite Mond")
    await ann.click(board, "Bereit")
    party.dice.load(*faces("00- 000"))
    decided = await gm.click(board, "Bereit")
    assert "Sonne gewinnt**, 2 : 1" in decided

    await gm.click(decided, "Erweitern")
    assert "greift Goblin an · Zaubern: Feuer" in await ann("conflict declare", spell="Feuer")
    party.dice.load(*faces("+00- 000"))
    round_ = await gm("conflict declare", action="prepare")
    assert "**Goblin** erleidet 4 Schaden (Scharfsinn) durch Lerizwan" in round_
    assert "**Goblin** hat einen Bonuswürfel" in round_
    assert "Sonne gewinnt den Konflikt" in await gm("conflict concede")
