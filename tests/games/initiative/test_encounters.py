import pytest

from tests.personal_data import delete, everything


@pytest.fixture
async def saved(party):
    """Two goblins and a hidden ogre, from a fight that is over."""
    gm = party.gm
    await gm("init start", mode="classic")
    party.dice.load(10, 1, 11, 2)
    await gm("init add", name="Goblin", count=2, hp="1d6+700", ac=15, roll="+2")
    await gm("init add", name="Ogre", roll="3", hp="59", hidden=True)
    await party.ann("init join", roll="9")
    await gm("init hp", name="Ogre", amount="-9")
    told = await gm("init save", name="Ambush")
    await gm("init end")
    return told


async def undo(person):
    return await person.click(await person("undo"), "Undo")


async def view(person):
    await person("init show")
    return person.sees[-1]


async def test_loading_starts_a_fight_with_new_rolls_and_one_undo_takes_it_back(party, saved):
    assert saved.private
    assert "2× Goblin, 1× Ogre" in saved
    await party.restart()
    party.dice.load(18, 5, 4, 6)
    assert (await party.gm("init load", name="ambush")).private
    shown = await view(party.gm)
    for part in ("Goblin 1", "20", "705/705", "706/706", "🛡️ 15", "Ogre", "59/59"):
        assert part in shown
    assert "Ann" not in shown
    await undo(party.gm)
    assert "no fight" in (await party.gm("init show")).refusal
    for secret in ("Ambush", "Ogre", "705"):
        assert secret not in party.ann.screen


async def test_loading_into_a_fight_is_one_move(party, saved):
    await party.ann("init start", mode="classic")
    await party.ann("init join", roll="9")
    party.dice.load(18, 5, 4, 6)
    assert "Ogre" in await party.gm("init load", name="Ambush")
    await undo(party.gm)
    shown = await view(party.gm)
    assert "Ann" in shown
    assert "Goblin" not in shown
    assert "Ogre" not in shown.text + party.ann.screen


async def test_a_players_undo_passes_over_a_hidden_load(party):
    gm, ann = party.gm, party.ann
    await gm("init start", mode="classic")
    await gm("init add", name="Ogre", roll="3", hidden=True)
    await gm("init save", name="Lurker")
    await ann("init join", roll="9")
    await gm("init load", name="Lurker")
    await undo(ann)
    assert "Ogre 2" in await view(gm)
    assert "Ogre" not in ann.screen


async def test_an_encounter_is_its_authors_alone_on_any_server(party, saved):
    await party.gm("gm add", user=party.bob)
    assert await party.bob.suggestions("init load", "name") == []
    assert "no encounter" in (await party.bob("init load", name="Ambush")).refusal
    assert "nothing here" in (await party.bob("undo", game="document")).refusal
    away = party.elsewhere(party.gm)
    assert await away.suggestions("init load", "name", "amb") == ["Ambush"]
    party.dice.load(1, 1, 1, 1)
    await away("init load", name="Ambush")
    assert "Goblin 2" in away.screen


async def test_a_player_can_neither_save_nor_load_at_a_gms_table(party, saved):
    await party.gm("init start")
    assert "Only a GM" in (await party.ann("init save", name="Peek")).refusal
    assert "no opponents" in (await party.gm("init save", name="Nobody")).refusal
    await party.gm("init end")
    await party.gm("gm add", user=party.bob)
    await party.bob("gm remove", user=party.gm)
    assert "Only a GM" in (await party.gm("init load", name="Ambush")).refusal
    assert "no fight" in (await party.bob("init show")).refusal


async def test_a_sheet_comes_along_for_as_long_as_it_is_there(party):
    gm = party.gm
    await gm("sheet create", name="Lich")
    await gm("sheet set", field="hp", value="40/50")
    await gm("init start", mode="classic")
    await gm("init add", name="Boss", sheet="Lich", roll="5")
    await gm("init save", name="Finale")
    await gm("init end")
    await gm("init load", name="Finale")
    await gm("init hp", name="Boss", amount="-5")
    assert "35" in await gm("sheet show")
    away = party.elsewhere(gm)
    assert "without their sheets" in await away("init load", name="Finale")
    assert "50/50" in await view(away)


async def test_a_game_that_deals_cards_deals_them_to_a_loaded_encounter(party, saved):
    await party.gm("settings game", name="swade")
    party.dice.load(52, 1, 1, 1)
    await party.gm("init load", name="Ambush")
    assert "A♠" in party.ann.screen


async def test_encounters_are_listed_replaced_and_deleted_with_undo(party, saved):
    gm = party.gm
    await gm("init start", mode="classic")
    await gm("init add", name="Rat", roll="1")
    assert "replaces" in await gm("init save", name="AMBUSH")
    await undo(gm)
    assert "**Ambush**: 2× Goblin" in await gm("init encounters")
    assert "You have none" in await gm("init encounters", delete="ambush")
    await undo(gm)
    for number in range(10):
        await gm("init save", name=f"Rats {number}")
    assert "Rats 9" in await gm.click(await gm("init encounters"), "Next")
    assert "took this back" not in party.ann.screen


async def test_encounters_are_deleted_with_their_authors_data(party, saved):
    await delete(party.gm)
    assert "Ambush" not in await everything(party)
