"""Random tables as they are listed, shown, typed in and taken away."""

import re
from collections.abc import Sequence

from bot.chat.present.boards import private_page
from bot.chat.present.sheets import import_notes
from bot.chat.render import MAX_FORM_TEXT
from bot.core.exports import BOM
from bot.core.markdown import Markup, code
from bot.core.paging import page_of_lines
from bot.core.refusal import Refusal
from bot.core.reply import Action, Button, Card, Field, File, Form, Reply, Style, Tone
from bot.core.text import Text, Words, bold, join, lines, small
from bot.random_tables import files
from bot.random_tables.table import RandomTable, span
from bot.table.documents import Found, Listed
from bot.table.random_tables import Saved

LIST = Action("table.list")
PAGE = Action("table.page")
ROLL = Action("table.roll")
SAVE = Action("table.save")
SECRECY = {"same": None, "secret": True, "open": False}
"""The option `secret`, as a form carries it."""
_LOCK = Markup("🔒")


def listed(tables: Sequence[Listed], number: int) -> Reply:
    if not tables:
        return Reply(Text("tables-none"), private=True)
    names = [join(" ", (Markup("-"), each.name, _LOCK if each.secret else None)) for each in tables]
    return private_page(Text("tables-title"), names, number, LIST)


def shown(found: Found[RandomTable], number: int = 0, notes: Words | None = None) -> Reply:
    table = found.value
    entries = [join(" · ", (bold(span(e.low, e.high)), e.text)) for e in table.entries]
    page = page_of_lines(entries, number)
    card = Card(
        lines(*page.items),
        join(" ", (table.name, code(table.dice))),
        footer=join(" · ", (Text("tables-secret") if found.secret else None, page.caption)) or None,
        tone=Tone.SECRET if found.secret else Tone.NEUTRAL,
    )
    roll = Button(Text("tables-roll"), ROLL(found.handle), "🎲", Style.MAIN)
    turns = page.buttons(lambda number: PAGE(found.handle, number))
    return Reply(notes, card, ((roll, *turns),), private=True)


def saved(made: Saved, imported: files.Imported, code_page: str | None) -> Reply:
    """With the table as it was read, so that a mistake can be seen at once."""
    key, table = "tables-replaced" if made.replaced else "tables-saved", made.table
    size = Text("tables-size", count=len(table.value.entries))
    notes = lines(
        join(" ", (Text(key, name=table.name), size)),
        *(join(" ", (Markup("❗"), each)) for each in (*imported.faults, *made.faults)),
        small(Text("tables-joined", count=imported.joined)) if imported.joined else None,
        import_notes(imported.passed_over, code_page),
    )
    return shown(table, notes=notes)


def form(name: str, old: Found[RandomTable] | None, secret: bool | None) -> Form:
    text = files.written(old.value) if old else ""
    if len(text) > MAX_FORM_TEXT:
        raise Refusal("tables-too-long-for-form", limit=MAX_FORM_TEXT)
    if secret is None and old and old.secret:
        secret = True  # Also if it is saved under another name.
    secrecy = next(word for word, value in SECRECY.items() if value is secret)
    fields = (
        Field("name", Text("tables-form.name"), name, Text("tables-form.unnamed"), required=False),
        Field("entries", Text("tables-form.entries"), text, Text("tables-form.hint"), long=True),
    )
    return Form(Text("tables-form"), SAVE(secrecy), fields)


def exported(table: RandomTable) -> Reply:
    stem = re.sub(r"\W+", "-", table.name).strip("-") or "table"
    file = File(f"{stem}.txt", BOM + files.written(table).encode())
    return Reply(Text("tables-exported"), file=file, private=True)
