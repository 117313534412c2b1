"""What starting a fight allows, with a GM in the channel and without."""


async def test_the_starter_has_no_power_over_others_where_there_is_a_gm(party):
    ann = party.ann
    board = await ann("init start")
    await party.gm("init add", name="Orc", roll="9", hp="77")
    await party.bob("init join", roll="9")
    await ann("init join", roll="1")
    assert "Σ" not in await ann.click(board, "My view")
    assert await ann.suggestions("init hp", "name") == ["Ann"]
    picker = await ann.on_message("Apply as damage", await ann("roll", dice="5"))
    assert [option.value for option in picker.controls[0].options] == ["Orc", "Bob", "Ann"]
    for name in ("Orc", "Bob"):
        for command, options in (
            ("hp", {"amount": "1"}),
            ("remove", {}),
            ("attack", {"kind": "melee"}),
            ("phase", {"phase": "ranged"}),
            ("condition", {"text": "x"}),
        ):
            assert "not yours" in (await ann(f"init {command}", name=name, **options)).refusal
    call = await ann.click(board, "Begin")
    assert "turn of **Orc**" in (await ann.click(call, "Next")).refusal
    for command in ("skip", "back", "end"):
        assert "Only a GM" in (await ann(f"init {command}")).refusal
    assert "Only a GM" in (await ann("init move", name="Bob")).refusal
    assert "Only a GM" in (await ann("init add", name="Spy", hidden=True)).refusal


async def test_a_fight_begins_and_ends_with_the_gm_away(party):
    ann, bob = party.ann, party.bob
    await ann("init start")
    await party.gm("init add", name="Lurker", roll="1", hidden=True)
    await ann("init add", name="Rat", roll="5", hp="4")
    await bob("init join", roll="3")
    assert "whoever started" in (await bob("init next")).refusal
    assert "Round 1" in await ann("init next")
    assert (await ann("init hp", name="Rat", amount="-4")).pinged == [bob.id]
    assert "`/init leave`" in (await ann("init end")).refusal
    await bob("init leave")
    assert "is over" in await ann("init end")


async def test_a_gm_who_claims_mid_fight_takes_over_and_the_starter_keeps_their_own(no_gm):
    ann, bob = no_gm.ann, no_gm.bob
    await ann("init start")
    await ann("init add", name="Lurker", roll="1", hp="9", hidden=True)
    await bob("init join", roll="3")
    await ann("init next")
    assert "Round 2" in await ann("init skip")
    await no_gm.gm("gm claim")
    assert "Only a GM" in (await ann("init skip")).refusal
    assert "not yours" in (await ann("init remove", name="Bob")).refusal
    assert "♥ 8/9" in await ann("init hp", name="Lurker", amount="-1")
    assert "appears" in await ann("init reveal", name="Lurker")
    assert "is over" in await no_gm.gm("init end")
