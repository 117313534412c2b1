import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.process.portal import Portal
from tests.process.program import ALEA
from tests.process.world import User


@pytest.fixture
async def discord():
    async with Portal() as discord:
        yield discord


async def scrape(port):
    async with aiohttp.ClientSession() as web, web.get(f"http://127.0.0.1:{port}/metrics") as page:
        families = text_string_to_metric_families(await page.text())
    return {
        (each.name, *each.labels.values()): each.value
        for family in families
        for each in family.samples
    }


async def test_commands_shards_and_servers_are_counted_without_ids_or_text(launcher, discord):
    bot = await launcher.connect(METRICS_PORT="0", LOG_LEVEL="debug")
    port = (await bot.says(r"Serving /metrics on 127\.0\.0\.1 port (\d+)"))[1]
    ann = User("Ann")
    for dice in ("1d6 ambush", "2d6 ambush", "1d20 2d6"):
        await discord.slash(ann, discord.channel, "roll", dice=dice)
    await discord.slash(ann, discord.channel, "gm claim")
    for done in (r"(?s)roll: ok.*roll: ok", "roll: refused", "gm claim: ok"):
        await bot.says(done)

    samples = await scrape(port)
    assert {key[1:]: n for key, n in samples.items() if key[0] == "alea_commands_total"} == {
        ("roll", "ok"): 2,
        ("roll", "refused"): 1,
        ("gm claim", "ok"): 1,
    }
    assert samples["alea_command_seconds_count", "roll", "ok"] == 2
    assert samples["alea_command_seconds_sum", "roll", "ok"] > 0
    assert samples["alea_shard_up", "0"] == 1
    assert samples["alea_servers",] == 1
    for private in ("ambush", "Ann", ann.id, discord.channel.id, discord.server.id):
        assert private not in str([*samples])
    assert await bot.stop() == 0


async def test_a_shard_that_has_not_connected_is_down(launcher, discord):
    discord.limit["remaining"] = 0
    bot = await launcher.start(ALEA, "run", METRICS_PORT="0", SHARD_COUNT="4", SHARD_IDS="2-3")
    samples = await scrape((await bot.says(r"(?s)port (\d+).*Waiting"))[1])
    assert {key[1]: n for key, n in samples.items() if key[0] == "alea_shard_up"} == {
        "2": 0,
        "3": 0,
    }


async def test_the_extra_is_needed_only_with_a_port(launcher, discord):
    missing = launcher.without("prometheus_client")
    code, output = await launcher.alea("run", METRICS_PORT="0", PYTHONPATH=missing)
    assert (code, discord.requests) == (1, [])
    assert 'pip install ".[metrics]"' in output
    assert "/metrics" not in (await launcher.connect(PYTHONPATH=missing)).output


async def test_a_port_that_is_taken_is_named_and_costs_no_login(launcher, discord):
    code, output = await launcher.alea("run", METRICS_PORT=str(discord.port))
    assert (code, discord.requests) == (1, [])
    assert f"Metrics cannot be served on port {discord.port}" in output
