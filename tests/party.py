"""A server with a GM and three players, for tests that act as users of the real bot."""

import re
from datetime import UTC, datetime, timedelta

import discord

from bot.app import create_bot
from bot.settings import Settings
from tests import shortcuts
from tests.databases import sql
from tests.scripted import ScriptedDice

COMMAND_MENTION = re.compile(r"</([a-z -]+):[0-9]+>(?: `([^`]*)`)?")


class Clock:
    """Moves on a little at each look, so that only a test that stops it meets the rate limit."""

    def __init__(self):
        self.now = datetime(2026, 3, 14, 19, 0, tzinfo=UTC)
        self.step = timedelta(seconds=1)

    def __call__(self):
        self.now += self.step
        return self.now


class Seen:
    """A message, as a person reads it."""

    def __init__(self, message, result=None):
        self.message = message
        self.result = result
        self.private = message.flags.ephemeral
        self.embed = message.embeds[0] if message.embeds else discord.Embed()
        embed = self.embed
        inside = [*_flattened(message.components)]
        texts = [each.content for each in inside if isinstance(each, discord.TextDisplay)]
        parts = (message.content, embed.author.name, embed.title, embed.description, *texts)
        self.raw = "\n".join(filter(None, (*parts, embed.footer.text)))
        self.text = COMMAND_MENTION.sub(
            lambda found: f"`/{' '.join(filter(None, found.groups()))}`", self.raw
        )
        self.title = embed.title or (texts and texts[0].splitlines()[0].removeprefix("### "))
        self.controls = [each for each in inside if hasattr(each, "custom_id")]
        self.buttons = [each.label for each in self.controls if isinstance(each, discord.Button)]
        self.pinged = [user.id for user in message.mentions]

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"<{'private' if self.private else 'public'} {self.text!r} {self.buttons}>"

    @property
    def refusal(self):
        """The reason, given that this is a private refusal."""
        assert self.private, self
        assert self.text.startswith("⚠️"), self
        return self.text

    @property
    def followups(self):
        return [Seen(each.message) for each in self.result.followups]

    async def file(self):
        (attachment,) = self.message.attachments
        return attachment.filename, await attachment.read()


class Person:
    """Call one with a command's name and options to use it; you get what they see in answer."""

    def __init__(self, member, channel):
        self.member = member
        self.channel = channel
        self.id = member.id
        self.mention = member.mention

    def at(self, channel):
        return Person(self.member, channel)

    async def __call__(self, command, /, **options):
        return _answer(await self.start(command, **options))

    async def start(self, command, /, **options):
        options = {name: getattr(value, "actor", value) for name, value in options.items()}
        return await self.member.slash(self.channel, command, **options)

    async def in_dm(self, command, /, **options):
        return _answer(await self.member.user.slash(command, **options))

    async def on_message(self, command, seen):
        return _answer(await self.member.context_menu(self.channel, command, seen.message))

    async def click(self, seen, label):
        return _answer(await self.press(seen, label))

    async def click_late(self, seen, label):
        """On a screen that still shows the message as it was when it was `seen`."""
        stored = self.member._env.backend.get_message(self.channel.id, seen.message.id)
        now, stored.components = stored.components, [e.to_dict() for e in seen.message.components]
        shown = stored.components
        try:
            return await self.click(seen, label)
        finally:
            stored.components = now if stored.components is shown else stored.components

    async def press(self, seen, label):
        return await self.member.click(seen.message, label=label)

    async def choose(self, seen, value, menu=0):
        menus = [each for each in seen.controls if isinstance(each, discord.SelectMenu)]
        custom_id = menus[menu].custom_id
        return _answer(await self.member.select(seen.message, [value], custom_id=custom_id))

    async def pick(self, seen, value):
        """Choose from whichever menu offers the value."""
        menus = [each for each in seen.controls if isinstance(each, discord.SelectMenu)]
        offers = [any(option.value == value for option in menu.options) for menu in menus]
        assert any(offers), f"no menu of {seen} offers {value}"
        return await self.choose(seen, value, offers.index(True))

    async def submit(self, shown, **values):
        """Fill in the form that `start` or `press` brought up."""
        return _answer(await self.member.submit_modal(shown, values))

    async def suggestions(self, command, option, typed="", **others):
        choices = await self.member.autocomplete(self.channel, command, option, typed, **others)
        return [choice["value"] for choice in choices]

    @property
    def actor(self):
        return self.member

    @property
    def sees(self):
        """The channel, oldest first, with this person's private replies."""
        return [Seen(message) for message in self.channel.history(viewer=self.member)]

    @property
    def screen(self):
        return "\n".join(seen.text for seen in self.sees)

    @property
    def dms(self):
        return [Seen(message) for message in self.member.user.dm_channel.history()]


class Host:
    """Starts the bot on one database, as often as a test restarts it."""

    def __init__(self, database_url, language=None):
        self.language = language
        self.database_url = database_url
        self.dice = ScriptedDice()
        self.clock = Clock()
        self.bots = []

    def start(self):
        settings = Settings.model_construct(database_url=self.database_url)
        self.bots.append(create_bot(settings, self.dice, clock=self.clock, language=self.language))
        shortcuts.compile_sql_once(self.bots[-1].dispatcher.services.database)
        return self.bots[-1]

    async def sql(self, statement):
        return await sql(self.database_url, statement)

    async def stop(self):
        for bot in self.bots:
            await bot.dispatcher.services.database.close()


class Party:
    """Gina, Ann and Bob are ordinary members; Max has Manage Server. Nobody is GM yet."""

    def __init__(self, env, host):
        self.env = env
        self.host = host
        self.dice = host.dice
        self.clock = host.clock
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.gm, self.ann, self.bob = map(self.join, ("Gina", "Ann", "Bob"))
        admins = self.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        self.manager = self.join("Max", roles=[admins])

    @property
    def services(self):
        return self.env.bot.dispatcher.services

    def join(self, name, **options):
        return Person(self.guild.add_member(self.env.create_user(name), **options), self.channel)

    def elsewhere(self, person):
        """The same user, in a channel of another server."""
        guild = self.env.create_guild("Elsewhere")
        return Person(guild.add_member(person.member.user), guild.create_text_channel("away"))

    async def thread(self):
        await self.env.settle()
        channel = self.env.bot.get_channel(self.channel.id)
        await channel.create_thread(name="aside", type=discord.ChannelType.public_thread)
        await self.env.settle()
        return self.channel.threads[-1]

    async def restart(self):
        await self.host.stop()
        await self.env.restart_bot(self.host.start())

    def mute_bot(self):
        """From now on the bot can answer interactions, but not write in channels."""
        self.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)


def _flattened(components):
    for each in filter(None, components):
        yield each
        yield from _flattened([*getattr(each, "children", ()), getattr(each, "accessory", None)])


def _answer(result):
    assert result.acknowledged
    return Seen((result.response or result.followups[0]).message, result)
