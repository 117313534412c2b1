"""What holds for every tool's file: faults are named, text stays text, and the sheet plays."""

import json

import pytest

from bot.core.refusal import Refusal
from tests.table.importers.files import (
    Read,
    actor,
    beyond,
    build,
    dice,
    effect,
    eon_actor,
    item,
    levels,
    modifier,
    spell,
    t6,
    weapon,
)

FILES = {
    "foundry": actor(weapon("Sword"), effects=[effect("attributes.ac.bonus", "1")]),
    "beyond": {"data": beyond(modifier("bonus", "strength-score", 1))},
    "pathbuilder": build(lores=[["Mining", 2]]),
    "eon": eon_actor(item("Bett", "Närstridsvapen", {"traffa": t6(4)})),
}


def upload(document):
    return "export.json", json.dumps(document).encode()


def with_one_wrong(value, wrong):
    """Each copy of it in which one value, at any depth, is replaced."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from ({**value, key: new} for new in (wrong, *with_one_wrong(each, wrong)))
    elif isinstance(value, list):
        for at, each in enumerate(value):
            for new in (wrong, *with_one_wrong(each, wrong)):
                yield [*value[:at], new, *value[at + 1 :]]


@pytest.mark.slow
@pytest.mark.parametrize("tool", FILES)
def test_any_wrong_value_is_taken_or_refused_for_a_reason(tool):
    refusals = set()
    for wrong in (None, "x", -99_999, [[1]]):
        for document in with_one_wrong(FILES[tool], wrong):
            try:
                Read(document)
            except Refusal as refusal:
                refusals.add(refusal.key)
    assert (
        {"upload-invalid"} <= refusals <= {"upload-invalid", "upload-missing", "sheet-foreign-json"}
    )


@pytest.mark.parametrize(
    ("document", "told"),
    [
        (actor(system={"abilities.dex.value": "high"}), "`system.abilities.dex.value`"),
        (actor(weapon("Sword", {"equipped": []}) | {"system": 3}), "`items.1.system`"),
        ({"data": beyond(classes=None)}, "`data.classes`"),
        (build(level=2.5), "`build.level`"),
        (actor(effects=[effect("attributes.ac.bonus", "1")] * 101), "100"),
        (actor(_stats={"systemId": "pf2e"}), "Pathbuilder"),
    ],
)
async def test_a_refusal_names_the_place(party, document, told):
    assert told in (await party.ann("sheet import", file=upload(document))).refusal


async def test_an_imported_hero_attacks_and_the_reply_says_what_is_missing(party):
    ann, gm = party.ann, party.gm
    odd = weapon("Odd", {"damage.base.bonus": "@luck"})
    sword = weapon("Sword", activity={"attack.critical.threshold": 19})
    reply = await ann("sheet import", file=upload(actor(sword, odd, item("Rope", "loot"))))
    assert "check by hand (1): `Odd: @luck`\nPassed over (1): `Rope`" in reply.text
    assert "1d8+3 slashing" in reply
    await gm("settings game", name="dnd5e")
    await gm("init start")
    await ann("init join", roll="20")
    await gm("init add", name="Orc", roll="10", hp="15", ac=13)
    await gm("init next")
    party.dice.load((20, 19), (8, 2), (8, 4))
    struck = await ann("attack", **{"with": "Sword"}, target="Orc")
    assert "Critical hit" in struck


async def test_an_imported_spell_spends_its_slot(party):
    ann, gm = party.ann, party.gm
    darts = spell(
        "Magic Missile", 1, {"type": "damage", "damage.parts": [dice(1, 4, "force", "1")]}
    )
    wizard = actor(levels("Wizard", 1, 6, "full", "int"), darts, system={"spells.spell1.value": 2})
    await ann("sheet import", file=upload(wizard))
    await gm("settings game", name="dnd5e")
    await gm("init start")
    await ann("init join", roll="20")
    await gm("init add", name="Orc", roll="10", hp="15")
    await gm("init next")
    party.dice.load((4, 1), (4, 2), (4, 3))
    await ann("attack", **{"with": "Magic Missile"}, target="Orc")
    assert "**1st-level slots** 1 / 2" in await ann("sheet show")


async def test_an_imported_eon_weapon_attacks(party):
    ann, gm = party.ann, party.gm
    bite = item("Bett", "Närstridsvapen", {"traffa": t6(2), "stick": t6(0, aktiv=True)})
    await ann("sheet import", file=upload(eon_actor(bite)))
    await gm("settings game", name="eon")
    await gm("init start")
    await ann("init join", roll="20")
    await gm("init add", name="Orc", roll="10")
    await gm("init next")
    party.dice.load((6, 4), (6, 5))
    assert "**9**" in await ann("attack", **{"with": "Bett"}, target="Orc")


async def test_imported_text_stays_text(party):
    document = actor(weapon("[a](http://b.c)"), item("`@everyone`", "loot")) | {"name": "**B**"}
    reply = await party.ann("sheet import", file=upload(document))
    assert r"\*\*B\*\*" in reply.text
    assert "[a](http://b.c)" not in reply
