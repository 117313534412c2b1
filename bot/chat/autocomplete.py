"""Autocomplete callbacks, and reading a choice whose label a client has submitted as text."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.chat.dispatcher import Dispatcher, log_fault
from bot.chat.exchange import Exchange
from bot.chat.render import MAX_CHOICE, Renderer
from bot.core.budget import OverBudget, wait_turn
from bot.core.markdown import one_line
from bot.core.names import name_key
from bot.core.refusal import Refusal
from bot.core.reply import MAX_CHOICES, Choice
from bot.i18n.languages import Language
from bot.storage.errors import StorageFault

Suggestions: TypeAlias = Iterable[str | Choice]
Source: TypeAlias = Callable[[Dispatcher, Exchange, str], Awaitable[Suggestions]]
Autocomplete: TypeAlias = Callable[
    [discord.Interaction[Any], str], Coroutine[Any, Any, list[app_commands.Choice[str]]]
]
_CUT = "…"
_TEXT = discord.AppCommandOptionType.string


def suggests(source: Source) -> Autocomplete:
    """Make an autocomplete callback. A refusal, such as "no fight here", suggests nothing.

    Given no text, `source` must offer every `Choice`, so that a submitted label can be looked up.
    """
    return _autocomplete(source, labels=source)


def suggests_text(
    source: Callable[[Dispatcher, Exchange, str], Awaitable[Iterable[str]]],
) -> Autocomplete:
    """Like `suggests`, for a source of plain strings, which spares each command a look-up."""
    return _autocomplete(source, labels=None)


def _autocomplete(source: Source, labels: Source | None) -> Autocomplete:
    async def callback(
        interaction: discord.Interaction[Any], typed: str
    ) -> list[app_commands.Choice[str]]:
        dispatcher: Dispatcher = interaction.client.dispatcher
        exchange = Exchange(interaction, dispatcher.catalog)
        try:
            with dispatcher.rate_limit.admit_keystroke(exchange.caller.id):
                await wait_turn()
                await options_meant(dispatcher, exchange, interaction)
                found = await source(dispatcher, exchange, exchange.without_mentions(typed))
        except (Refusal, OverBudget):
            return []
        except StorageFault as fault:
            log_fault(exchange, fault)
            return []
        return [
            app_commands.Choice(
                name=exchange.private_renderer.plain(choice.label, MAX_CHOICE), value=choice.value
            )
            for choice in _choices(found)
            if 0 < len(choice.value.strip()) <= len(choice.value) <= MAX_CHOICE
        ][:MAX_CHOICES]

    vars(callback)["source"] = labels
    return callback


async def options_meant(
    dispatcher: Dispatcher, exchange: Exchange, interaction: discord.Interaction
) -> dict[str, str]:
    """A command's text options, with names for mentions and values for autocomplete labels."""
    assert isinstance(interaction.command, app_commands.Command)
    given = vars(interaction.namespace)
    options, names, sources = exchange.options, {}, {}
    for each in interaction.command._params.values():  # The public ones lack the callback.
        if (name := each.display_name) in given and each.type is _TEXT and not each.choices:
            options[name] = exchange.without_mentions(given[name])
            names[name], sources[name] = each.name, getattr(each.autocomplete, "source", None)
    await _look_up_labels(dispatcher, exchange, sources)
    return {own: options[name] for name, own in names.items()}


async def _look_up_labels(
    dispatcher: Dispatcher, exchange: Exchange, sources: Mapping[str, Source | None]
) -> None:
    """One option's choices can depend on another, so each value found means another look."""
    for name, source in sources.items():
        if source is None or name == exchange.focused or not (typed := exchange.options[name]):
            continue
        try:
            found = [*await source(dispatcher, exchange, "")]
        except Refusal:
            continue
        if any(isinstance(each, Choice) for each in found):
            exchange.options[name] = value_of(typed, _choices(found), exchange.private_renderer)
        if exchange.options[name] != typed:
            await _look_up_labels(dispatcher, exchange, {**sources, name: None})
            return


def _choices(found: Suggestions) -> list[Choice]:
    return [Choice(each, each) if isinstance(each, str) else each for each in found]


def value_of(typed: str, choices: Sequence[Choice], renderer: Renderer) -> str:
    """What a label stands for, or a list of labels. Anything else is left for the command."""
    values = {choice.value for choice in choices}
    items = [item.strip() for item in typed.split(",")]
    if typed in values or values.issuperset(items):
        return typed
    for labels in _labels(choices, renderer):
        if one_line(typed) in labels:
            return _meant(typed, labels) or typed
        if len(items) > 1 and (listed := _listed(items, values, labels)) != items:
            return ", ".join(listed)
    return typed


def _labels(choices: Sequence[Choice], renderer: Renderer) -> Iterator[dict[str, set[str]]]:
    """The values behind each label, in the user's language and then in all the others.

    A label that spells another value is left out, since names are typed in any case.
    """
    named = {name_key(choice.value): choice.value for choice in choices}
    for languages in (
        [renderer.language],
        [each for each in Language if each != renderer.language],
    ):
        labels: dict[str, set[str]] = {}
        for language, choice in product(languages, choices):
            label = one_line(Renderer(renderer.catalog, language).plain(choice.label, MAX_CHOICE))
            if named.get(name_key(label), choice.value) == choice.value:
                labels.setdefault(label, set()).add(choice.value)
        yield labels


def _listed(items: list[str], values: set[str], labels: Mapping[str, set[str]]) -> list[str]:
    """Only a list's last label can have been cut short."""
    listed = [item if item in values else _meant(item, labels) or item for item in items]
    if listed[-1].endswith(_CUT):
        start = listed[-1].removesuffix(_CUT)
        begun = (value for label in labels if label.startswith(start) for value in labels[label])
        listed[-1] = _only(begun) or listed[-1]
    return listed


def _meant(label: str, labels: Mapping[str, set[str]]) -> str | None:
    return _only(labels.get(one_line(label), ()))


def _only(values: Iterable[str]) -> str | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
