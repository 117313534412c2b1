from tests.databases import sql
from tests.process.world import Channel, Server, User

ANN = User("Ann")
LONG_AGO = "'2020-01-01 00:00:00.000000'"


async def test_a_removal_is_noticed_even_while_stopped_and_an_outage_is_none(
    launcher, discord, database_url
):
    kicks, kicks_later, has_outage = servers = [Server(), Server(), Server()]
    discord.gateway.servers[:] = servers
    bot = await launcher.connect(DATABASE_URL=database_url)
    await bot.says("The clean-up deleted nothing")
    for server in servers:
        await discord.slash(ANN, Channel(server), "sheet create", name="Mira")
    await discord.gateway.leave(has_outage, outage=True)
    await discord.gateway.leave(kicks)
    await discord.slash(ANN, Channel(kicks_later), "roll", dice="d6")
    await bot.stop()
    left = "SELECT guild_id FROM memberships WHERE left_at IS NOT NULL"
    assert await sql(database_url, left) == [(int(kicks.id),)]

    discord.gateway.servers.remove(kicks_later)
    await sql(
        database_url, f"UPDATE memberships SET left_at = {LONG_AGO} WHERE guild_id IN ({left})"
    )
    for table in ("changes", "rolls"):
        await sql(database_url, f"UPDATE {table} SET created_at = {LONG_AGO}")
    bot = await launcher.connect(DATABASE_URL=database_url, HISTORY_DAYS="0")
    await bot.says("The clean-up deleted 1 from changes, 1 from sheets, 1 from memberships\n")
    assert await sql(database_url, left) == [(int(kicks_later.id),)]
    await bot.stop()

    bot = await launcher.connect(DATABASE_URL=database_url)
    await bot.says("The clean-up deleted 1 from rolls, 2 from changes\n")
    assert await sql(database_url, "SELECT count(*) FROM sheets") == [(2,)]
