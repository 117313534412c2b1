import pytest

from tests.process.program import ALEA
from tests.process.world import User

ANN = User("Ann")


async def alea(launcher, *words, says, **settings):
    program = await launcher.start(ALEA, *words, **settings)
    await program.says(says)
    return await program.exit_code()


async def test_a_backup_of_a_running_bot_is_restored_once_it_has_stopped(
    launcher, discord, database_url
):
    on = {"DATABASE_URL": database_url}
    bot = await launcher.connect(**on)
    await discord.slash(ANN, discord.channel, "roll", dice="1d1+70706")
    assert await alea(launcher, "backup", "copy.db", says="The backup is", **on) == 0
    assert await alea(launcher, "backup", "copy.db", says="exists already", **on) == 1
    await discord.slash(ANN, discord.channel, "roll", dice="1d1+80807")
    assert await alea(launcher, "restore", "copy.db", says="Stop Alea first", **on) == 1

    await bot.kill()
    assert await alea(launcher, "restore", "copy.db", says="that it replaced", **on) == 0
    await launcher.connect(**on)
    history = await discord.slash(ANN, discord.channel, "history")
    assert "70707" in history
    assert "80808" not in history


@pytest.mark.parametrize("named", ["both", "target", "source"])
async def test_a_fight_goes_on_after_a_move_to_postgresql(launcher, discord, postgres_url, named):
    words, on = {
        "both": (["copy-db", "data/alea.db", postgres_url], {}),
        "target": (["copy-db", postgres_url], {}),
        "source": (["copy-db", "sqlite:///data/alea.db"], {"DATABASE_URL": postgres_url}),
    }[named]
    bot = await launcher.connect()
    await discord.slash(ANN, discord.channel, "init start")
    await discord.slash(ANN, discord.channel, "init join")
    call = await discord.slash(ANN, discord.channel, "init next")
    assert await alea(launcher, *words, says="Stop Alea first", **on) == 1

    await bot.stop()
    assert await alea(launcher, *words, says="Copied and verified", **on) == 0
    await launcher.connect(DATABASE_URL=postgres_url)
    assert "Round 2" in await discord.click(ANN, call, "Next")
    assert "70707" in await discord.slash(ANN, discord.channel, "roll", dice="1d1+70706")
