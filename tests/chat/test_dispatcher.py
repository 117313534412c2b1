import re
from datetime import timedelta

import discord

from bot.hosting.logs import RedactingFormatter
from bot.hosting.redaction import Redactor
from bot.settings import Settings
from tests.party import Seen


async def test_thirty_commands_in_ten_seconds_is_the_limit_for_each_user(party):
    party.clock.step = timedelta(0)
    for _ in range(30):
        assert "First steps" in await party.ann("help")
    assert "30 commands in 10 seconds" in (await party.ann("roll", dice="d6")).refusal
    assert "First steps" in await party.bob("help")
    party.clock.now += timedelta(seconds=10)
    assert "First steps" in await party.ann("help")


async def test_a_fault_gets_an_apology_whose_reference_is_in_the_log(party, errors, caplog):
    await party.host.sql("ALTER TABLE rolls ADD COLUMN oops INT DEFAULT 0 CHECK (oops > 0)")
    party.dice.load(17)
    apology = (await party.ann("gmroll", dice="1d20", label="poison")).refusal
    (record,) = (each for each in caplog.records if each.levelname == "ERROR")
    logged = RedactingFormatter(Redactor(Settings.model_construct())).format(record)
    assert re.search(r"`(\w+)`", apology)[1] in logged
    assert "IntegrityError" in logged
    assert "poison" not in logged
    assert "rolled" not in party.bob.screen
    errors.clear()


async def test_a_button_that_alea_does_not_know_is_answered(party):
    view = discord.ui.View(timeout=None)
    for label, custom_id in (("a", "gone:1"), ("b", "history.page:x:y"), ("c", "roll.view:0")):
        view.add_item(discord.ui.Button(label=label, custom_id=custom_id))
    view.stop()
    channel = party.env.bot.get_partial_messageable(party.channel.id)
    seen = Seen(await channel.send(view=view))
    assert "does not know" in (await party.ann.click(seen, "a")).refusal
    assert "does not know" in (await party.ann.click(seen, "b")).refusal
    assert "no longer stored" in (await party.ann.click(seen, "c")).refusal


async def test_nothing_begins_once_the_bot_is_stopping(party):
    await party.env.bot.dispatcher.close(patience=0)
    assert "restarting" in (await party.ann("roll", dice="d6")).refusal
