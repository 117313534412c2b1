"""A command that a reply names can be clicked."""

import re

from bot.chat import command_list
from bot.core.markdown import code
from bot.core.text import Text
from bot.i18n.catalog import Catalog, message_files
from bot.i18n.languages import Language


async def registered(party):
    bot = party.env.bot
    return command_list.ids(await bot.http.get_global_commands(bot.application_id))


async def test_a_refusal_links_the_command_that_helps(party):
    ids = await registered(party)
    assert f"</init start:{ids['init start']}>" in (await party.ann("init next")).raw


async def test_an_example_links_its_command_and_keeps_what_is_typed(party):
    ids = await registered(party)
    page = await party.ann("help", topic="odds")
    assert f"</odds:{ids['odds']}> `1d20+5 vs 15`" in page.raw


async def test_a_users_text_and_a_label_stay_text(party):
    catalog = party.env.bot.dispatcher.catalog
    echo = Text("match-waiting-for", names=code("/roll"))
    assert catalog.markdown(echo, Language.ENGLISH) == "Waiting for `/roll`"
    assert "</" not in catalog.plain(Text("help-odds"), Language.ENGLISH)


def test_before_a_sync_they_are_text():
    assert "`/odds 1d20+5 vs 15`" in Catalog().markdown(Text("help-odds"), Language.ENGLISH)


async def test_every_command_that_a_message_names_can_be_clicked(party):
    ids = await registered(party)
    folders = party.env.bot.dispatcher.catalog.folders
    for file in (file for language in Language for file in message_files(folders, language)):
        for name, word in re.findall(r"`/([a-z]+) ?([a-z-]*)", file.read_text()):
            assert name in ids or f"{name} {word}" in ids, (file, name, word)
