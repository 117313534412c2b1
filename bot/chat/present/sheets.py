"""How sheets, and changes to them, look."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.chat.render import MAX_FORM_TEXT
from bot.core.formats import fingerprint
from bot.core.markdown import Markup, code, shorten
from bot.core.paging import page_of, page_of_lines
from bot.core.refusal import Refusal
from bot.core.reply import (
    MAX_CHOICES,
    Action,
    Button,
    Card,
    Choice,
    Field,
    Form,
    Menu,
    Reply,
    Say,
    Style,
)
from bot.core.text import Text, Words, bold, join, lines, small, weight
from bot.table.changes import Changed
from bot.table.sheets import attacks, counters
from bot.table.sheets.counters import Counter
from bot.table.sheets.editing import COUNTERS, form_values
from bot.table.sheets.importing import BatchOutcome, Clash
from bot.table.sheets.lookup import Listed
from bot.table.sheets.sheet import Content, Sheet
from bot.table.sheets.spreadsheets import Batch
from bot.table.sheets.types import SheetType, SheetTypes, type_or_generic

PAGE = Action("sheet.page")
SHARE = Action("sheet.share")
EDIT = Action("sheet.edit")
SAVE = Action("sheet.save")
SET_INSTEAD = Action("sheet.set")
DELETE = Action("sheet.delete")
LIST_PAGE = Action("sheet.list")
BESTIARY = Action("sheet.bestiary")
CLEAR = Action("sheet.clear-bestiary")
REALLY_CLEAR = Action("sheet.really-clear")
UPDATE = Action("sheet.update")
OVERWRITE = Action("sheet.overwrite")
KEEP_BOTH = Action("sheet.keep-both")
DISCARD = Action("sheet.discard")
MAKE_COUNTER = Action("sheet.make-counter")
FILL_IN = Action("sheet.fill-in")
SAVE_GROUP = Action("sheet.save-group")
CHOOSE = Action("sheet.choose")
PLAY = Action("play.open")
CANCEL = Action("cancel")
OPTIONS = "@"
"""Before a field's id, as the value of the choice that opens its options."""
_PIPS = 10
_PHONE_LINE = 40
_BOXES = 5
_NOTED = 25
_NAMES_A_PAGE = 30
_FITS_A_BUTTON = 30


def shown(kind: SheetType, sheet: Sheet, number: int = 0, *, private: bool = True) -> Reply:
    page = page_of_lines([*_lines(kind, sheet.content)] or [Text("sheet-empty")], number)
    footer = join(" · ", (kind.title, page.caption))
    card = Card(lines(*page.items), sheet.name, sheet.owner_name, footer)
    if not private:
        return Reply(card=card)
    share = Button(Text("sheet-share"), SHARE(sheet.id, page.number), "📣")
    turning = page.buttons(lambda number: PAGE(sheet.id, number))
    last = (_edit(sheet), play_button(sheet.id), share, *turning)
    rows = (kind.buttons(sheet), _fill_in_menu(kind, sheet), last)
    return Reply(card=card, rows=rows, private=True)


def counter_lines(kind: SheetType, counted: Iterable[Counter]) -> Iterator[Words]:
    """One that can hold nothing, such as a spell slot above the caster's level, is left out."""
    for each in (each for each in counted if each.full):
        heart = Markup("♥") if each.is_hit_points else None
        pips = "●" * each.left + "○" * (each.full - each.left) if each.full <= _PIPS else None
        yield join(" ", (heart, bold(kind.label(each.field)), counters.told(None, each), pips))


def listed(
    types: SheetTypes, sheets: Sequence[Listed], viewer_id: int, number: int, monsters: int
) -> Reply:
    page = page_of_lines([_list_line(types, each, viewer_id) for each in sheets], number)
    card = Card(lines(*page.items) or Text("sheet-none"), Text("sheet-list"), footer=page.caption)
    more = (_open_bestiary(),) if monsters else ()
    return Reply(card=card, rows=((*page.buttons(LIST_PAGE), *more),), private=True)


def bestiary(names: Sequence[str], number: int) -> Reply:
    page = page_of(names, number, _NAMES_A_PAGE)
    title = Text("bestiary-title", count=len(names))
    card = Card(join(" · ", page.items) or Text("bestiary-empty"), title, footer=page.caption)
    clear = (Button(Text("bestiary-clear"), CLEAR(), "🗑️"),) if names else ()
    return Reply(card=card, rows=((*page.buttons(BESTIARY), *clear),), private=True)


def confirm_clearing(count: int) -> Reply:
    question = Text("bestiary-really-clear", count=count)
    return confirmation(question, Text("bestiary-clear"), REALLY_CLEAR())


def _open_bestiary() -> Button:
    return Button(Text("bestiary-open"), BESTIARY(0), "🐉")


def changed(change: Changed) -> Reply:
    buttons = []
    if change.adjustment and len(change.adjustment[1]) <= _FITS_A_BUTTON:
        mark, amount = change.adjustment
        label = Text("field-set-instead", value=amount)
        buttons.append(Button(label, SET_INSTEAD(change.sheet.id, mark, amount)))
    if change.fraction:
        buttons.append(Button(Text("counter-make"), MAKE_COUNTER(change.sheet.id, change.fraction)))
    return Reply(change.told, rows=(tuple(buttons),), private=change.private)


def filled_in(kind: SheetType, change: Changed, hint: Words | None = None) -> Reply:
    """With the ways to go on."""
    sheet = change.sheet
    rows = (kind.buttons(sheet), _fill_in_menu(kind, sheet), (_edit(sheet), play_button(sheet.id)))
    return Reply(lines(change.told, hint), rows=rows, private=change.private)


def created(kind: SheetType, change: Changed) -> Reply:
    has_groups = bool(kind.groups(change.sheet.content))
    hint = Text("sheet-fill-in.hint") if has_groups else Text("sheet-first-steps")
    return filled_in(kind, change, small(hint))


def imported(kind: SheetType, change: Changed, notes: Words | None = None) -> Reply:
    sheet = shown(kind, change.sheet)
    text = lines(Text("sheet-imported", name=change.sheet.name), notes)
    return Reply(text, sheet.card, sheet.rows, private=True)


def updated(kind: SheetType, change: Changed) -> Reply:
    return replace(shown(kind, change.sheet), text=change.told)


def arrived(types: SheetTypes, batch: Batch, outcome: BatchOutcome, code_page: str | None) -> Reply:
    games = dict.fromkeys(each.system for each in batch.sheets if each.system in types)
    attacks = sum(len(each.content.attacks) for each in batch.sheets)
    notes = lines(
        _note("import-names", [each.name for each in batch.sheets], 8),
        _note("import-headings", batch.headings, 20),
        Text("import-attacks", count=attacks) if attacks else None,
        _note("import-left-alone", outcome.left_alone, 5),
        import_notes(batch.passed_over, code_page, batch.unsolved),
    )
    card = Card(notes, footer=join(", ", (types[each].title for each in [*games][:5])))
    hint = small(Text("import-hint.bestiary" if outcome.in_bestiary else "import-hint.sheets"))
    button = _open_bestiary() if outcome.in_bestiary else Button(Text("sheet-list"), LIST_PAGE(0))
    text = lines(outcome.told, hint if outcome.has_changed else None)
    return Reply(text, card, ((button,),), private=True)


def play_button(sheet_id: int) -> Button:
    return Button(Text("play-open"), PLAY(sheet_id), "▶️", Style.MAIN)


def options_menu(kind: SheetType, sheet: Sheet, field: str) -> Reply:
    options = next((g.options[field] for g in kind.groups(sheet.content) if field in g.options), {})
    if not options:
        raise Refusal("panel-stale")
    chosen = sheet.content.fields.get(field, "").split(", ")
    choices = tuple(Choice(name, id, chosen=id in chosen) for id, name in options.items())
    menu = Menu(kind.label(field), CHOOSE(sheet.id, field), choices, len(choices), 0)
    return Reply(bold(kind.label(field)), rows=(menu,), private=True)


def group_form(kind: SheetType, sheet: Sheet, group: str, say: Say) -> Form:
    values = form_values(kind, sheet.content, group)
    text = "\n".join(f"{say(kind.label(name))}: {value}" for name, value in values.items())
    if len(text) > MAX_FORM_TEXT:
        raise Refusal("sheet-too-long-for-form", name=sheet.name)
    box = Field("fields", Text("sheet-form-label"), text, long=True, required=False)
    return Form(sheet.name, SAVE_GROUP(sheet.id, fingerprint(values), group), (box,))


def import_notes(
    passed_over: Sequence[str], code_page: str | None, unsolved: Sequence[str] = ()
) -> Words:
    return lines(
        _note("import-unsolved", unsolved),
        _note("upload-passed-over", passed_over, most=10),  # A hero brings a pack of gear.
        code_page_note(code_page),
    )


def _note(key: str, texts: Sequence[str], most: int = _NOTED) -> Words | None:
    shown = [code(shorten(each, 40)) for each in texts[:most]]
    listed = join(" · ", (*shown, "…" if texts[most:] else None))
    return Text(key, count=len(texts), texts=listed) if texts else None


def code_page_note(code_page: str | None) -> Words | None:
    return small(Text("upload-code-page", code_page=code_page)) if code_page else None


def clash(found: Clash, notes: Words) -> Reply:
    buttons = (
        Button(Text("sheet-update"), UPDATE(found.token), style=Style.MAIN),
        Button(Text("sheet-overwrite"), OVERWRITE(found.token), style=Style.DANGER),
        Button(Text("sheet-keep-both"), KEEP_BOTH(found.token)),
        Button(Text("cancel"), DISCARD(found.token)),
    )
    question = lines(Text("sheet-clash", name=found.name), small(Text("sheet-update.hint")), notes)
    return Reply(question, rows=(buttons,), private=True)


def confirm_deletion(sheet: Sheet) -> Reply:
    question = Text("sheet-really-delete", name=sheet.name)
    return confirmation(question, Text("sheet-delete"), DELETE(sheet.id))


def confirmation(question: Words, label: Words, action: str) -> Reply:
    """Asks before something is deleted."""
    buttons = Button(label, action, "🗑️", Style.DANGER), Button(Text("cancel"), CANCEL())
    return Reply(question, rows=(buttons,), private=True)


def form(kind: SheetType, sheet: Sheet, say: Say) -> Form:
    boxes = [""]
    for name, value in kind.worded(sheet.content).values():
        line = f"{say(name)}: {say(value)}"
        if len(boxes[-1]) + len(line) >= MAX_FORM_TEXT:
            boxes.append("")
        boxes[-1] += f"{line}\n"
    if len(boxes) > _BOXES:
        raise Refusal("sheet-too-long-for-form", name=sheet.name)
    if len(boxes) < _BOXES and len(boxes[-1]) > MAX_FORM_TEXT // 2:
        boxes.append("")  # Room to grow.
    fields = tuple(
        Field(
            f"fields{number or ''}",
            Text("sheet-form-more") if number else Text("sheet-form-label"),
            box.rstrip(),
            Text("sheet-form-hint"),
            long=True,
            required=False,
        )
        for number, box in enumerate(boxes)
    )
    return Form(sheet.name, SAVE(sheet.id, fingerprint(sheet.content)), fields)


def _lines(kind: SheetType, content: Content) -> Iterator[Words]:
    counted, groups = counters.counters_of(content), kind.groups(content)
    yield from kind.summary(content)
    yield from counter_lines(kind, counted.values())
    yield from (join(" ", (Markup("⚔️"), attacks.line(each))) for each in content.attacks)
    for group in (g for g in groups if g.is_shown and any(v for _, v in g.fields.values())):
        yield join("", (Markup("__"), group.name, Markup("__")))
        yield from _packed(each for each in group.fields.values() if each[1])
    yield from _packed(
        (name, value)
        for name, value in content.fields.items()
        if not (kind.shows(name) or counters.is_part_of_a_counter(name, counted))
    )
    for name, value in () if groups else kind.derived(content).items():
        yield join(" ", (bold(name), value, Text("field-derived")))


def _packed(fields: Iterable[tuple[Words, Words]]) -> Iterator[Words]:
    """As many to a line as a phone shows without breaking it."""
    row, room = list[Words](), _PHONE_LINE
    for name, value in fields:
        if (width := weight(name) + weight(value) + len("  · ")) > room and row:
            yield join(" · ", row)
            row, room = [], _PHONE_LINE
        row.append(join(" ", (bold(name), value)))
        room -= width
    if row:
        yield join(" · ", row)


def _fill_in_menu(kind: SheetType, sheet: Sheet) -> Menu | tuple[()]:
    """A form for each group and for the counters, and a menu for each field with options."""
    choices = []
    for group in (each for each in kind.groups(sheet.content) if each.is_shown):
        if group.fields.keys() - group.options.keys():
            choices.append(Choice(group.name, group.id))
        choices += [Choice(kind.label(field), f"{OPTIONS}{field}") for field in group.options]
    if choices and sheet.content.counters:
        choices.insert(1, Choice(Text("sheet-counters"), COUNTERS))
    menu = Menu(Text("sheet-fill-in"), FILL_IN(sheet.id), tuple(choices[:MAX_CHOICES]))
    return menu if choices else ()


def _edit(sheet: Sheet) -> Button:
    return Button(Text("sheet-edit"), EDIT(sheet.id), "✏️")


def _list_line(types: SheetTypes, each: Listed, viewer_id: int) -> Words:
    sheet = each.sheet
    name = join(" ", (Markup("▶️"), bold(sheet.name))) if each.active else sheet.name
    owner = None if sheet.owner_id == viewer_id else sheet.owner_name
    return join(" · ", (name, type_or_generic(types, sheet.system).title, owner))
