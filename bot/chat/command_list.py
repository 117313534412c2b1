"""The commands as Discord gets them, described in every language.

Messages are found by convention. `/init attack` is `cmd-init-attack`. Its option `kind` is that
message's attribute `.kind`, else the same attribute of `cmd-init`, else `option-kind`. The option's
choice `shield` is the attribute `.kind-shield` of either, else `kind-shield`.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

import discord
from discord import AppCommandOptionType, app_commands

from bot.core.text import Text
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language, language_of

Payload: TypeAlias = dict[str, Any]

GUILD_INSTALL, USER_INSTALL = 0, 1
_PRIVATE_CHANNEL = 2  # The context that only a user install reaches.
_SUBCOMMANDS = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)
_LOCALES = {
    locale.value: language
    for locale in discord.Locale
    if (language := language_of(locale.value)) is not Language.ENGLISH
}


def described(tree: app_commands.CommandTree[Any], catalog: Catalog) -> list[Payload]:
    payloads = []
    for command in tree.get_commands():
        payloads.append(payload := command.to_dict(tree))
        if isinstance(command, app_commands.ContextMenu):
            _translate(catalog, payload, "name", command.extras["key"])
        else:
            _describe(catalog, payload, "cmd")
    return payloads


def installs_of(application: discord.AppInfo | None) -> set[int]:
    """The kinds of install that are ticked in the portal, or both if Discord does not say."""
    configs = application and {
        GUILD_INSTALL: application.guild_integration_config,
        USER_INSTALL: application.user_integration_config,
    }
    ticked = {kind for kind, config in (configs or {}).items() if config}
    return ticked or {GUILD_INSTALL, USER_INSTALL}


def limited_to(installs: set[int], commands: list[Payload]) -> list[Payload]:
    """Discord refuses the whole list if one command claims an install that is not ticked."""
    unreachable = set() if USER_INSTALL in installs else {_PRIVATE_CHANNEL}
    return [
        command
        | {"integration_types": kinds, "contexts": sorted({*command["contexts"]} - unreachable)}
        for command in commands
        if (kinds := sorted(installs.intersection(command["integration_types"])))
    ]


def ids(registered: Iterable[Mapping[str, Any]]) -> dict[str, int]:
    """By the full name of each that can be run. A subcommand has its command's id."""
    found: dict[str, int] = {}
    for command in registered:
        name, options = command["name"], command.get("options") or ()
        parts = [f"{name} {each['name']}" for each in options if each["type"] in _SUBCOMMANDS]
        found |= dict.fromkeys(parts or [name], int(command["id"]))
    return found


def digest(commands: list[Payload]) -> str:
    return hashlib.sha256(json.dumps(commands, sort_keys=True).encode()).hexdigest()


def _describe(catalog: Catalog, command: Payload, parent_key: str) -> None:
    key = f"{parent_key}-{command['name']}"
    _translate(catalog, command, "description", key)
    for option in command.get("options", ()):
        name = option["name"]
        if option["type"] in _SUBCOMMANDS:
            _describe(catalog, option, key)
            continue
        _translate(
            catalog,
            option,
            "description",
            f"{key}.{name}",
            f"{parent_key}.{name}",
            f"option-{name}",
        )
        for choice in option.get("choices", ()):
            term = f"{name}-{choice['value']}"
            _translate(catalog, choice, "name", f"{key}.{term}", f"{parent_key}.{term}", term)


def _translate(catalog: Catalog, payload: Payload, field: str, *keys: str) -> None:
    text = Text(next(filter(catalog.has, keys), keys[0]))
    payload[field] = catalog.plain(text, catalog.language_for("en-US"))
    payload[f"{field}_localizations"] = {
        locale: catalog.plain(text, language) for locale, language in _LOCALES.items()
    }
