async def test_the_first_claim_is_announced_and_the_second_refused(no_gm):
    assert "no GM" in await no_gm.ann("gm list")
    claimed = await no_gm.gm("gm claim")
    assert not claimed.private
    assert no_gm.gm.mention in claimed
    await no_gm.restart()
    assert no_gm.gm.mention in (await no_gm.ann("gm claim")).refusal
    assert "already" in (await no_gm.gm("gm claim")).refusal


async def test_only_a_gm_or_a_manager_changes_the_list(party):
    assert "Only a GM" in (await party.ann("gm add", user=party.ann)).refusal
    assert "Only a GM" in (await party.ann("gm remove", user=party.gm)).refusal
    await party.gm("gm add", user=party.ann)
    await party.manager("gm remove", user=party.gm)
    listed = await party.bob("gm list")
    assert party.ann.mention in listed
    assert party.gm.mention not in listed
    assert "not a GM" in (await party.ann("gm remove", user=party.bob)).refusal


async def test_a_bot_cannot_be_gm(party):
    robot = party.guild.add_member(party.env.create_user("Robot", bot=True))
    assert "bot" in (await party.gm("gm add", user=robot)).refusal


async def test_a_role_limits_claiming_and_lets_its_holders_claim_at_any_time(no_gm):
    role = no_gm.guild.create_role("Storyteller")
    first, second = (no_gm.join(name, roles=[role]) for name in ("Sam", "Sue"))
    assert "Manage Server" in (await first("gm role", role=role)).refusal
    await no_gm.manager("gm role", role=role)
    assert role.mention in (await no_gm.ann("gm claim")).refusal
    assert not (await first("gm claim")).private
    assert not (await second("gm claim")).private
    await no_gm.manager("gm role")
    assert "Anyone may claim" in await no_gm.ann("gm list")


async def test_a_thread_has_its_channels_gms_and_its_own(party):
    thread = await party.thread()
    assert "has a GM" in (await party.ann.at(thread)("gm claim")).refusal
    await party.gm.at(thread)("gm add", user=party.ann)
    assert party.ann.mention in await party.bob.at(thread)("gm list")
    assert party.ann.mention not in await party.bob("gm list")
    assert "Remove them there" in (await party.ann.at(thread)("gm remove", user=party.gm)).refusal


async def test_another_channel_has_its_own_gms(party):
    other = party.guild.create_text_channel("other")
    assert "no GM" in await party.gm.at(other)("gm list")
    assert "Only a GM" in (await party.gm.at(other)("gm dm", copies=True)).refusal


async def test_the_number_of_gms_is_limited(party):
    for number in range(19):
        await party.gm("gm add", user=party.join(f"gm{number}"))
    assert "at most 20" in (await party.gm("gm add", user=party.ann)).refusal
