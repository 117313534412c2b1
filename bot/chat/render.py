"""Turns a `Reply` or a `Form` into Discord's shapes, in one language and within the limits."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import discord
from discord import ui

from bot.core import workers
from bot.core.markdown import Markup, shorten
from bot.core.refusal import Refusal
from bot.core.reply import Button, Card, Choice, Field, File, Form, Menu, Reply, Style
from bot.core.text import Text, Words, join, lines, small
from bot.i18n.catalog import Catalog
from bot.i18n.languages import Language

if TYPE_CHECKING:
    from discord.types.components import ButtonComponent

Option = TypeVar("Option", discord.SelectOption, discord.RadioGroupOption)
MAX_CONTENT = 2000
MAX_DESCRIPTION = 4096
MAX_LAYOUT_TEXT = 4000
MAX_FORM_TEXT = 4000
MAX_CHOICE = 100
_MAX_PARTS = 5
_RADIO_BUTTONS = range(2, 11)
_PICTURE = "picture.png"
_SMALL = re.compile(r"(?m)^-# (.*\S) *$")  # Not every client has small print in a card.
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.MAIN: discord.ButtonStyle.primary,
    Style.DANGER: discord.ButtonStyle.danger,
}


class _Controls(ui.View):
    """Rows as Discord takes them. Clicks are routed by `custom_id` alone, so it needs no items."""

    def __init__(self, rows: list[list[Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # discord.py forgets a stopped view.

    def to_components(self) -> list[dict[str, Any]]:
        kind = discord.ComponentType.action_row.value
        return [{"type": kind, "components": row} for row in self._rows]


@dataclass(frozen=True)
class Renderer:
    """Translates replies and forms into one language, as arguments for discord.py."""

    catalog: Catalog
    language: Language

    def parts(self, reply: Reply) -> list[Reply]:
        """A long text as several messages. The last has the buttons, and is never left out."""
        text = self.catalog.markdown(reply.text, self.language) if reply.text else ""
        if len(text) <= MAX_CONTENT:
            return [reply]
        chunks = [""]
        for line in text.splitlines(keepends=True):
            if chunks[-1] and len(chunks[-1]) + len(line) > MAX_CONTENT - 1:
                chunks.append("")
            chunks[-1] += line
        if len(chunks) > _MAX_PARTS:
            chunks[_MAX_PARTS - 2 : -1] = [chunks[_MAX_PARTS - 2] + "…"]
        leading = (
            Reply(Markup(chunk), private=reply.private, ping=reply.ping) for chunk in chunks[:-1]
        )
        return [*leading, replace(reply, text=Markup(chunks[-1]))]

    async def drawn(self, reply: Reply) -> Reply:
        """With its picture as a file."""
        if (picture := reply.picture) is None:
            return reply
        try:
            say = partial(self.catalog.plain, language=self.language)
            content = await workers.QUICK.run(picture.draw, say)
        except Refusal as refusal:
            excuse = Text("picture-left-out", reason=refusal.text)
            return replace(reply, picture=None, text=lines(reply.text, excuse))
        return replace(reply, picture=None, file=File(_PICTURE, content, picture.description))

    def message(self, reply: Reply) -> dict[str, Any]:
        """The arguments of discord.py's `send`."""
        message = {name: part for name, part in self.edit(reply).items() if part is not None}
        if files := message.pop("attachments"):
            message["files"] = files
        return message

    def edit(self, reply: Reply) -> dict[str, Any]:
        """The arguments of discord.py's `edit`, where `None` removes a part."""
        pinged = [discord.Object(user_id) for user_id in reply.ping]
        return {
            **(self._layout(reply) if reply.as_layout else self._classic(reply)),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=False, users=pinged, replied_user=False
            ),
            "attachments": [self._file(reply.file)] if reply.file else [],
        }

    def modal(self, form: Form) -> ui.Modal:
        modal = ui.Modal(title=self.plain(form.title, 45), custom_id=form.action, timeout=None)
        for field in form.fields:
            label = self.plain(field.label, 45)
            modal.add_item(ui.Label(text=label, component=self._input(field)))
        modal.stop()  # Like `_Controls`.
        return modal

    def say(self, words: Words) -> str:
        return self.catalog.plain(words, self.language)

    def plain(self, words: Words, limit: int) -> str:
        return shorten(self.say(words), limit)

    def _fitted(self, words: Words, limit: int) -> str:
        """Presenters keep within the limits. This is the net: it cuts between lines if it can."""
        text = self.catalog.markdown(words, self.language)
        if len(text) <= limit:
            return text
        head = text[: limit - 2]
        return f"{head.rpartition(chr(10))[0] or head}\n…"

    def _file(self, file: File) -> discord.File:
        description = self.plain(file.description, 1024) if file.description else None
        return discord.File(io.BytesIO(file.content), file.name, description=description)

    def _classic(self, reply: Reply) -> dict[str, Any]:
        embed = self._embed(reply.card) if reply.card else None
        rows = [self._row(row) for row in reply.rows if row]
        if reply.file and reply.file.name == _PICTURE and embed:
            embed.set_image(url=f"attachment://{_PICTURE}")
        return {
            "content": self._fitted(reply.text, MAX_CONTENT) if reply.text else None,
            "embed": embed,
            "view": _Controls(rows) if rows else None,
        }

    def _layout(self, reply: Reply) -> dict[str, Any]:
        """Components V2, which allow no content or embed: a container stands in for both."""
        view = ui.LayoutView(timeout=None)
        if items := [*self._contents(reply)]:
            tone = reply.card.tone.value if reply.card else None
            view.add_item(ui.Container(*items, accent_colour=tone))
        for row in filter(None, reply.rows):
            view.add_item(ui.ActionRow(*self._items(row)))
        view.stop()
        return {"content": None, "embed": None, "view": view}

    def _contents(self, reply: Reply) -> Iterator[ui.Item[Any]]:
        card = reply.card or Card("")
        title = card.title and join("", (Markup("### "), card.title))
        author, footer = (each and small(each) for each in (card.author, card.footer))
        if words := lines(reply.text, author, title, card.body, footer):
            yield ui.TextDisplay(self._fitted(words, MAX_LAYOUT_TEXT))
        if file := reply.file:
            url = f"attachment://{file.name}"
            if file.name == _PICTURE:
                description = self.plain(file.description, 256) if file.description else None
                yield ui.MediaGallery(discord.MediaGalleryItem(url, description=description))
            else:
                yield ui.File(url)

    def _embed(self, card: Card) -> discord.Embed:
        body = _SMALL.sub(lambda line: f"_{line[1]}_", self._fitted(card.body, MAX_DESCRIPTION))
        embed = discord.Embed(description=body, colour=card.tone.value)
        if card.title:
            embed.title = shorten(self.catalog.markdown(card.title, self.language), 256)
        if card.author:
            embed.set_author(name=self.plain(card.author, 256))
        if card.footer:
            embed.set_footer(text=self.plain(card.footer, 1024))
        return embed

    def _row(self, row: tuple[Button, ...] | Menu) -> list[Any]:
        if isinstance(row, Menu):
            return [self._select(row).to_component_dict()]
        return [*map(self._button, row)]

    def _items(self, row: tuple[Button, ...] | Menu) -> list[ui.Item[Any]]:
        if isinstance(row, Menu):
            return [self._select(row)]
        return [ui.Button.from_component(discord.Button(each)) for each in self._row(row)]

    def _button(self, button: Button) -> "ButtonComponent":
        shape: ButtonComponent = {
            "type": discord.ComponentType.button.value,
            "style": _STYLES[button.style].value,
            "custom_id": button.action,
            "disabled": not button.enabled,
        }
        if label := self.plain(button.label, 80):
            shape["label"] = label
        if button.emoji:
            shape["emoji"] = discord.PartialEmoji.from_str(button.emoji).to_dict()
        return shape

    def _select(self, menu: Menu) -> ui.Select[Any]:
        prompt = self.plain(menu.prompt, 150)
        return ui.Select(
            custom_id=menu.action,
            placeholder=prompt,
            options=self._options(menu.choices, discord.SelectOption),
            min_values=menu.least,
            max_values=menu.most,
        )

    def _input(self, field: Field) -> ui.Item[Any]:
        """A short list shows as radio buttons, which take one tap and not two."""
        hint = self.plain(field.hint, 100) if field.hint else None
        if not field.choices:
            return ui.TextInput(
                custom_id=field.name,
                style=discord.TextStyle.long if field.long else discord.TextStyle.short,
                default=field.value or None,
                placeholder=hint,
                required=field.required,
            )
        if field.required and field.most == 1 and len(field.choices) in _RADIO_BUTTONS:
            options = self._options(field.choices, discord.RadioGroupOption)
            return ui.RadioGroup(custom_id=field.name, options=options)
        return ui.Select(
            custom_id=field.name,
            placeholder=hint,
            options=self._options(field.choices, discord.SelectOption),
            min_values=int(field.required),
            max_values=field.most,
            required=field.required,
        )

    def _options(self, choices: Iterable[Choice], shape: type[Option]) -> list[Option]:
        return [
            shape(
                label=self.plain(choice.label, MAX_CHOICE),
                value=choice.value,
                description=self.plain(choice.note, MAX_CHOICE) if choice.note else None,
                default=choice.chosen,
            )
            for choice in choices
        ]
