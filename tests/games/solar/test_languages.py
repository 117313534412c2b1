import re
from dataclasses import replace

import pytest

from bot.core.names import name_key
from bot.core.text import Text
from bot.games.solar.present.character import gift_words
from bot.games.solar.rules import advancement, gifts, sheet_fields
from bot.games.solar.rules.character import Gift, Path, Skill
from bot.games.solar.rules.terms import (
    GIFTS,
    HEADINGS,
    ORIGINS,
    PASSIVE,
    PATHS,
    POOLS,
    SKILLS,
    TONGUES,
    Pool,
    learnable_skills,
    listed_skill,
    skill_words,
)
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language
from tests.games.solar.characters import character, faces, sheet
from tests.i18n.sources import GAME_FOLDERS

CATALOG = Catalog(GAME_FOLDERS)
in_every_language = pytest.mark.parametrize("language", Language)


@in_every_language
@pytest.mark.parametrize("terms", [POOLS, SKILLS, TONGUES, ORIGINS, GIFTS, PATHS])
def test_every_term_that_is_shown_can_be_typed_back(terms, language):
    shown = [CATALOG.plain(terms.words(name), language) for name in terms]
    assert [terms.find(each.lower()) for each in shown] == list(terms)


def test_no_spelling_means_two_things():
    """`/solar advance` and `/sheet set` look in several lists at once."""
    lists = (HEADINGS, POOLS, SKILLS, TONGUES, ORIGINS, GIFTS, PATHS)
    keys = [
        name_key(each) for terms in lists for name in terms for each in terms.spellings_of(name)
    ]
    meanings = {
        (name_key(each), name)
        for terms in lists
        for name in terms
        for each in terms.spellings_of(name)
    }
    assert len(meanings) == len(set(keys)) > 400


@in_every_language
def test_skills_and_headings_can_be_typed_back(language):
    def shown(words):
        return CATALOG.plain(words, language)

    skills = [*learnable_skills(), *PASSIVE.values(), "Language (Orkish)"]
    assert [listed_skill(shown(skill_words(name))) for name in skills] == skills
    for heading in ("Harm", "Effects", "Gifts", "Paths"):
        assert sheet_fields.field_name(shown(Text(f"solar-heading.{heading.lower()}"))) == heading
    assert sheet_fields.field_name(shown(Text("solar-xp", xp="")).strip("* ")) == "XP"
    advice = re.search("`/sheet unset (.+)`", shown(Text("solar-helper-or-effect")))
    assert sheet_fields.field_name(advice[1]) == "Support"


@in_every_language
def test_bound_gifts_and_paths_are_stored_alike_in_whatever_language_they_are_typed(language):
    who = character(
        Gifts="Synergy (Sorcery, Language (Elvish)); Specialty (bow, Fighting); Surprise (Reason); "
        "Versatility (Music, Vigor); Talent (halo, Lore, Reason, 1); Flight (Vigor, 2)",
        Paths="Faith (Orcus); Wrath",
    )
    its_gifts = "; ".join(CATALOG.plain(gift_words(each), language) for each in who.gifts)
    its_paths = "; ".join(
        CATALOG.plain(advancement.path_words(each), language) for each in who.paths
    )
    assert character(Gaben=its_gifts, Pfade=its_paths) == who


@in_every_language
@pytest.mark.parametrize(
    ("key", "field"), [("binding", "Gifts"), ("harm", "Harm"), ("effect", "Effects")]
)
def test_the_examples_in_a_refusal_are_accepted(key, field, language):
    examples = re.findall("`(.+?)`", CATALOG.plain(Text(f"solar-bad-{key}", item="x"), language))
    assert field in sheet_fields.fields(character(**{field: "; ".join(examples)}))


def test_a_stored_custom_term_that_translates_a_listed_one_stays_custom():
    who = replace(
        character(Fighting=1).with_skill(Skill("Бой", Pool.REASON, 3)),
        origin="Skuggalv",
        gifts=(Gift("Fogo", pool=Pool.VIGOR, cost=2),),
        paths=(Path("Ira", custom_awards=(1, 3)),),
    )
    who = who.with_skill(Skill("Language (alviska)", Pool.REASON))
    who = who.with_skill(Skill("Язык жестов", Pool.INSTINCT))
    sheet_fields.validate_terms(who)
    assert (who.skill("бой").rank, who.skill("Strid").rank) == (3, 1)
    assert gifts.find_gift(who, "fogo").cost == 2
    assert advancement.find_path(who.paths, "ira").awards == (1, 3)
    for name, value in sheet_fields.fields(who).items():
        assert name == "Origin" or sheet_fields.with_field(who, name, value) == who


async def test_a_near_miss_is_suggested_in_its_own_language_only(party):
    ann = await sheet(party.ann, "Tova", Sorcery=1, Paths="Oath")
    assert "**Колдовство**" in (await ann("solar check", skill="Калдовство")).refusal
    assert "**Ed**" not in (await ann("solar abandon", path="Greediness")).refusal


@in_every_language
@pytest.mark.slow
async def test_a_conflict_is_played_with_the_terms_and_buttons_of_a_language(party, language):
    def said(key, **arguments):
        return CATALOG.plain(Text(f"solar-{key}", **arguments), language)

    gm, fire = party.gm, said("gift.fire")
    fields = {said("skill.sorcery"): 3, said("heading.gifts"): fire}
    ann = await sheet(party.ann, "Lerizwan", **fields)
    await gm("solar npcs", name="Orc", skills=f"{said('skill.fighting')} 1")
    board = await ann("conflict start", goal="?")
    call = await gm.click(board, said("join", side=said("side.moon")))
    call = await ann.click(call, said("ready"))
    party.dice.load(*faces("00- 000  +00- 000"))
    await gm.click(await gm.click(call, said("ready")), said("extend"))
    await ann("conflict declare", spell=fire)
    round_ = await gm("conflict declare", action="prepare")
    assert said("short.harmed", name="Orc", amount=4, by="Lerizwan") in round_
    round_ = await gm.click(round_, CATALOG.plain(Text("match-details"), language))
    assert said("harmed", name="Orc", amount=4, pool=said("pool.reason"), by="Lerizwan") in round_
    assert said("play-again") in await gm("conflict concede")
    english = re.findall("Sorcery|Fighting|Fire|Reason|Sun|Moon", ann.screen)
    assert bool(english) == (language is Language.ENGLISH)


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
