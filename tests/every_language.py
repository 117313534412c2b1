"""Whatever a behaviour test makes the bot say is also measured in every language.

`Renderer` shortens what is too long for Discord. That is meant for users' long names, so a part
that fits in English must fit in the others. A missing argument is logged, which fails the test.
"""

from bot.chat import render
from bot.core.reply import Menu
from bot.i18n.languages import Language
from tests.party import COMMAND_MENTION


def watch(monkeypatch):
    """Returns the list that gathers what does not fit."""
    overflows = []

    def measuring(method, parts_of):
        def measured(renderer, said):
            if title := getattr(getattr(said, "card", None), "title", None):
                shown = renderer.catalog.markdown(title, renderer.language)
                overflows.extend(f"no link in a title: {e}" for e in COMMAND_MENTION.findall(shown))
            for words, limit, is_markdown in parts_of(said):
                say = renderer.catalog.markdown if is_markdown else renderer.catalog.plain
                texts = [say(words or "", language) for language in Language]
                if len(texts[0]) <= limit:
                    overflows.extend(f"over {limit}: {text}" for text in texts if len(text) > limit)
            return method(renderer, said)

        return measured

    monkeypatch.setattr(render.Renderer, "edit", measuring(render.Renderer.edit, _of_reply))
    monkeypatch.setattr(render.Renderer, "modal", measuring(render.Renderer.modal, _of_form))
    return overflows


def _of_reply(reply):
    yield reply.text, render.MAX_CONTENT, True
    if card := reply.card:
        yield card.body, render.MAX_DESCRIPTION, True
        yield card.title, 256, True
        yield card.author, 256, False
        yield card.footer, 1024, False
    if reply.file:
        yield reply.file.description, 1024, False
    for row in reply.rows:
        if isinstance(row, Menu):
            yield row.prompt, 150, False
            yield from _of_choices(row.choices)
        else:
            yield from ((button.label, 80, False) for button in row)


def _of_form(form):
    yield form.title, 45, False
    for field in form.fields:
        yield field.label, 45, False
        yield field.hint, 100, False
        yield from _of_choices(field.choices)


def _of_choices(choices):
    for choice in choices:
        yield choice.label, render.MAX_CHOICE, False
        yield choice.note, render.MAX_CHOICE, False
