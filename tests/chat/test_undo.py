import pytest


async def undo(person, **options):
    return await person.click(await person("undo", **options), "Undo")


@pytest.fixture
async def ann(party):
    await party.ann("sheet create", name="Tova")
    await party.ann("sheet set", field="hp", value="10")
    return party.ann


async def test_a_sheet_change_is_named_confirmed_and_taken_back_in_public(party, ann):
    await ann("sheet set", field="hp", value="-4")
    question = await ann("undo")
    assert question.private
    assert "`10` → `6`" in question
    await party.restart()
    await ann.click(question, "Undo")
    assert "took this back" in party.bob.sees[-1]
    assert "**hp** 10" in await ann("sheet show")


async def test_a_deletion_a_gift_a_new_name_and_a_creation_can_be_taken_back(party, ann):
    await ann.click(await ann("sheet delete", name="Tova"), "Delete")
    await undo(ann)
    await ann("sheet rename", name="Tova", new_name="Tove")
    await ann("sheet give", name="Tove", user=party.bob)
    await undo(ann)
    await undo(ann)
    assert "**hp** 10" in await party.gm("sheet show", name="Tova")
    await undo(ann)
    await undo(ann)
    assert await ann.suggestions("sheet show", "name") == []
    assert "nothing here" in (await ann("undo")).refusal


@pytest.mark.slow
async def test_it_goes_twenty_deep(ann):
    for _ in range(21):
        await ann("sheet set", field="hp", value="+1")
    for _ in range(20):
        await undo(ann)
    assert "nothing here" in (await ann("undo")).refusal
    assert "**hp** 11" in await ann("sheet show")


async def test_it_refuses_if_the_sheet_has_changed_since(party, ann):
    question = await ann("undo")
    await ann.at(party.guild.create_text_channel("other"))("sheet set", field="hp", value="3")
    assert "changed again" in (await ann.click(question, "Undo")).refusal
    assert "changed again" in (await ann("undo")).refusal


async def test_another_players_sheet_is_passed_over_but_a_gm_can_undo_it(party, ann):
    assert "nothing here" in (await party.bob("undo")).refusal
    await undo(party.gm)
    assert "No fields" in await ann("sheet show")


async def test_a_gms_own_sheet_is_restored_in_private(party):
    await party.gm("sheet create", name="Dragon")
    before = party.ann.screen
    await undo(party.gm)
    assert party.ann.screen == before


@pytest.fixture
async def tracker(party):
    board = await party.gm("init start")
    await party.ann("init join", roll="12")
    await party.bob("init join", roll="5")
    return board


async def test_undoing_a_move_restores_the_match_and_leaves_old_buttons_stale(party, tracker):
    first = await party.gm("init next")
    second = await party.ann.click(first, "Next")
    assert "Only whoever made" in (await party.bob("undo")).refusal
    await undo(party.ann, game="initiative")
    call = party.bob.sees[-1]
    assert call.pinged == [party.ann.id]
    assert "before an undo" in (await party.ann.click_late(first, "Next")).refusal
    assert "before an undo" in (await party.bob.click_late(second, "Next")).refusal
    assert "**Bob** is up" in await party.ann.click(call, "Next")


async def test_a_confirmation_is_for_the_move_that_it_named(party, tracker):
    question = await party.gm("undo")
    await party.gm("init next")
    assert "no longer the last" in (await party.gm.click(question, "Undo")).refusal


async def test_undoing_a_roll_takes_every_seated_player(party, tracker):
    cat = party.join("Cat")
    party.dice.load(1)
    await cat("init join", roll="1d20")
    await undo(cat)
    ballot = party.ann.sees[-1]
    assert set(ballot.pinged) == {party.ann.id, party.bob.id}
    assert "agreed already" in (await cat.click(ballot, "Agree")).refusal
    assert "Only the players" in (await party.manager.click(ballot, "Agree")).refusal
    await party.ann.press(ballot, "Agree")
    assert "Cat" in await party.ann("init show")
    await party.bob.press(ballot, "Agree")
    assert "Cat" not in await party.ann("init show")


async def test_undo_names_nothing_hidden(party, tracker):
    await party.gm("init add", name="Assassin", roll="9", hidden=True)
    assert (await party.ann("undo")).refusal
    assert "Assassin" in await party.gm("undo")
    await undo(party.gm)
    assert "Assassin" not in party.ann.screen
    assert await party.gm.suggestions("init remove", "name") == ["Ann", "Bob"]


async def test_an_end_and_a_start_can_be_taken_back(party):
    await party.gm("init start")
    await party.gm("init end")
    await undo(party.gm)
    assert "already" in (await party.gm("init start")).refusal
    await undo(party.gm)
    assert "no fight" in (await party.gm("init show")).refusal
    assert all("Begin" not in seen.buttons for seen in party.ann.sees)


async def test_a_new_match_makes_the_last_one_final(party, tracker):
    await party.gm("init end")
    await party.gm("init start")
    await undo(party.gm)
    assert "nothing here" in (await party.gm("undo")).refusal


async def test_a_player_is_offered_no_vote_on_a_secret_roll(party, ann, tracker):
    party.dice.load(9)
    await party.gm("init add", name="Assassin", roll="1d20", hidden=True)
    assert "`game: sheet`" in (await ann("undo")).refusal
    assert "hp" in await ann("undo", game="sheet")


async def test_a_hidden_move_is_named_by_its_game_to_those_who_did_not_see_it(party, tracker):
    await party.gm("gm add", user=party.manager)
    await party.gm("init add", name="Assassin", roll="9", hidden=True)
    question = await party.manager("undo")
    assert "Gina\n**Initiative**: a hidden move" in question
    assert "It happened <t:" in question
    await party.manager.click(question, "Undo")
    assert "hidden move" not in party.ann.screen
    assert "Assassin" not in party.ann.screen + party.manager.screen
