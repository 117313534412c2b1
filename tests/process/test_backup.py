from tests.process.program import ALEA
from tests.process.world import User

ANN = User("Ann")


async def alea(launcher, *words, says):
    program = await launcher.start(ALEA, *words)
    await program.says(says)
    return await program.exit_code()


async def test_a_backup_of_a_running_bot_is_restored_once_it_has_stopped(launcher, discord):
    bot = await launcher.connect()
    await discord.slash(ANN, discord.channel, "roll", dice="1d1+70706")
    assert await alea(launcher, "backup", "copy.db", says="The backup is") == 0
    assert await alea(launcher, "backup", "copy.db", says="exists already") == 1
    await discord.slash(ANN, discord.channel, "roll", dice="1d1+80807")
    assert await alea(launcher, "restore", "copy.db", says="Stop Alea first") == 1

    await bot.kill()
    assert await alea(launcher, "restore", "copy.db", says="that it replaced") == 0
    await launcher.connect()
    history = await discord.slash(ANN, discord.channel, "history")
    assert "70707" in history
    assert "80808" not in history
