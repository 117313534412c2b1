"""One command, click or form: who sent it, and what it says."""

from collections.abc import Iterator, Mapping
from typing import Any

import discord

from bot.table.caller import Caller, Place


class Incoming:
    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self.name = interaction.command.qualified_name if interaction.command else "unknown"
        """Of the command, or once it is routed of the action. Never a user's text."""
        self.caller = _caller(interaction)

    @property
    def chosen(self) -> str:
        """The value picked in a menu."""
        return str(self._data["values"][0])

    @property
    def entered(self) -> dict[str, str]:
        """A form's text, by the name of each field."""
        return dict(_inputs(self._data))

    @property
    def at_a_table(self) -> bool:
        """In a server that has the bot, as opposed to a DM or a user's own install."""
        interaction = self._interaction
        only_users = interaction.is_user_integration() and not interaction.is_guild_integration()
        return interaction.guild_id is not None and not only_users

    def typed(self, option: str) -> str:
        """During autocomplete, what another option holds so far."""
        return str(getattr(self._interaction.namespace, option) or "")

    @property
    def _data(self) -> Mapping[str, Any]:
        return self._interaction.data or {}


def _caller(interaction: discord.Interaction) -> Caller:
    user, channel = interaction.user, interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    place = Place(interaction.guild_id, interaction.channel_id or user.id, parent_id)
    roles = user.roles if isinstance(user, discord.Member) else ()
    return Caller(
        user.id,
        user.display_name,
        place,
        manages_server=interaction.guild_id is not None and interaction.permissions.manage_guild,
        role_ids=frozenset(role.id for role in roles if role),
    )


def _inputs(component: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    if "value" in component:
        yield component["custom_id"], component["value"] or ""
    if "component" in component:
        yield from _inputs(component["component"])
    for child in component.get("components", ()):
        yield from _inputs(child)
