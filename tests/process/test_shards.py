import pytest

from tests.process.program import ALEA
from tests.process.world import Channel, Server, User


def shards(discord):
    return {(each.shard, each.count) for each in discord.gateway.sessions.values()}


async def test_it_runs_as_many_shards_as_discord_advises(launcher, discord):
    discord.gateway.shard_count = 2
    await launcher.connect()
    await discord.until(lambda: shards(discord) == {(0, 2), (1, 2)})


async def test_two_processes_split_the_shards_and_only_one_sends_the_commands(launcher, discord):
    await launcher.connect(SHARD_COUNT="2", SHARD_IDS="1")
    assert shards(discord) == {(1, 2)}
    assert discord.syncs == []

    await launcher.connect(SHARD_COUNT="2", SHARD_IDS="[0]")
    assert shards(discord) == {(0, 2), (1, 2)}
    assert len(discord.syncs) == 1
    for shard in (0, 1):
        channel = Channel(Server.on_shard(shard, 2))
        assert "42" in await discord.slash(User("Ann"), channel, "roll", dice="1d1+41")


async def test_without_a_proxy_it_uses_the_gateway_that_discord_names(launcher, discord):
    await launcher.connect(DISCORD_GATEWAY_URL=None)
    assert discord.gateway.logins == ["/advertised-gateway"]


async def test_shard_ids_without_a_count_cost_no_login(launcher, discord):
    bot = await launcher.start(ALEA, "run", SHARD_IDS="0,1")
    assert await bot.exit_code() == 1
    assert "SHARD_IDS needs SHARD_COUNT" in bot.output
    assert discord.requests == []


@pytest.mark.parametrize(("code", "advice"), [(4010, "same SHARD_COUNT"), (4011, "Raise SHARD")])
async def test_a_shard_that_the_gateway_refuses_is_explained(launcher, discord, code, advice):
    bot = await launcher.connect(SHARD_COUNT="1")
    await discord.gateway.hang_up(code)
    assert await bot.exit_code() == 1
    assert advice in bot.output
