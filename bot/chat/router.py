"""Finds the handler of a button, menu or form from its `custom_id` alone."""

import inspect

from bot.chat.cog import Cog, Handler
from bot.chat.exchange import Exchange
from bot.core.refusal import Refusal


class Router:
    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}

    def add(self, cog: Cog) -> None:
        for action, handler in cog.handlers():
            if action.name in self._handlers:
                raise ValueError(f"Two handlers claim the action {action.name}")
            self._handlers[action.name] = handler

    async def dispatch(self, custom_id: str, exchange: Exchange) -> None:
        name, *texts = custom_id.split(":")
        try:
            handler = self._handlers[name]
            _, *parameters = inspect.signature(handler).parameters.values()
            args = [each.annotation(text) for each, text in zip(parameters, texts, strict=True)]
        except (KeyError, ValueError):
            raise Refusal("unknown-button") from None
        exchange.name = name
        await handler(exchange, *args)
