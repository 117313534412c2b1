"""Rulesets as players find them: the list, a game's page, and the forms and menus of a check."""

from bot.core.markdown import Markup, code
from bot.core.paging import MORE, page_of, page_of_lines
from bot.core.reply import (
    MAX_CHOICES,
    Action,
    Button,
    Card,
    Choice,
    Field,
    File,
    Form,
    Menu,
    Reply,
    Style,
)
from bot.core.text import Text, Words, bold, join, lines, small
from bot.rulesets import Library, Ruleset, schema, shipped
from bot.rulesets.checks import Check
from bot.rulesets.inputs import Invocation
from bot.table.records import Request, Visibility
from bot.table.ruleset_checks import Picking
from bot.table.rulesets import Saved, Source

LIST = Action("ruleset.list")
BROWSE = Action("ruleset.browse")
PAGE = Action("ruleset.page")
TRY = Action("ruleset.try")
PLAY = Action("ruleset.play")
PICK = Action("check.pick")
COMPLETE = Action("check.complete")
NO_GAME = "-"
ROLL_FIELD = "the roll"
LABEL_FIELD = "the label"
_FORM_FIELDS = 5
_ALIASES_SHOWN = 6


def games_menu(
    library: Library, prompt: Words, action: str, number: int = 0, first: Choice | None = None
) -> Menu:
    """Discord allows 25 choices, so the last leads to the next ones, and in the end back."""
    page = page_of(library.in_order, number, MAX_CHOICES - 2)
    games = (Choice(each.keys.words, each.id, each.id) for each in page.items)
    more = Choice(Text("ruleset-more"), f"{MORE}{(page.number + 1) * page.has_next}")
    return Menu(prompt, action, (*filter(None, [first]), *games, more))


def browser(library: Library, number: int = 0) -> Reply:
    card = Card(Text("help-games", count=len(library)), Text("help-games.title"))
    menu = games_menu(library, Text("ruleset-pick"), BROWSE(), number)
    return Reply(card=card, rows=(menu,), private=True)


def listed(library: Library, number: int) -> Reply:
    entries = [
        join(" ", (code(each.id), each.keys.words, _own_mark(library, each)))
        for each in library.in_order
    ]
    page = page_of_lines(entries, number)
    card = Card(lines(*page.items), Text("help-games.title"), footer=page.caption)
    menu = games_menu(library, Text("ruleset-pick"), BROWSE())
    return Reply(card=card, rows=(page.buttons(LIST), menu), private=True)


def page(library: Library, ruleset: Ruleset, number: int = 0, *, at_a_table: bool) -> Reply:
    shown = page_of_lines([*map(_explained, ruleset.checks.values())], number)
    publisher = ruleset.keys.publisher
    credit = Text("ruleset-credit", publisher=publisher) if publisher else None
    footer = join(" · ", (_own_mark(library, ruleset), credit, shown.caption))
    card = Card(lines(*shown.items), ruleset.keys.words, footer=footer)
    buttons = [_try_button(ruleset)]
    if at_a_table:
        buttons.append(Button(Text("ruleset-play"), PLAY(ruleset.id), "📌"))
    rows = (tuple(buttons), shown.buttons(lambda number: PAGE(ruleset.id, number)))
    return Reply(card=card, rows=rows, private=True)


def first_roll(ruleset: Ruleset) -> str:
    """That of its first example."""
    check = ruleset.default
    return check.written(check.given(next((e.inputs for e in check.keys.examples), {}), ""))


def uploaded(ruleset: Ruleset, saved: Saved, code_page: str | None) -> Reply:
    examples = sum(len(check.keys.examples) for check in ruleset.checks.values())
    text = lines(
        Text("ruleset-saved", name=ruleset.keys.words, revision=saved.revision, count=examples),
        Text("check-usage", usage=code(ruleset.default.usage)),
        Text("ruleset-hides") if ruleset.id in shipped() else None,
        Text("ruleset-replaced") if saved.replaced else None,
        Text("upload-code-page", code_page=code_page) if code_page else None,
    )
    old = file_of(ruleset.id, saved.replaced) if saved.replaced else None
    return Reply(text, rows=((_try_button(ruleset),),), file=old, private=True)


def file_of(name: str, source: Source) -> File:
    return File(f"{name}.toml", source.text.encode())


def game_line(ruleset: Ruleset | None) -> Words:
    if ruleset is None:
        return Text("settings-no-game")
    return Text("settings-game", name=ruleset.keys.words)


def dice_picker(asked: Picking, action: str) -> Reply:
    choices = tuple(Choice(shown, str(place)) for place, shown in asked.dice)
    most = min(asked.most, len(choices))
    menu = Menu(Text("follow-up-pick", limit=most), action, choices, most)
    return Reply(bold(asked.name), rows=(menu,), private=True)


def completion(asked: Invocation, request: Request, visibility: Visibility) -> Form | None:
    """`None` if too much is missing. What was typed goes with it, so nothing need be stored."""
    typed = [Field(ROLL_FIELD, Text("check-form-roll"), request.dice)]
    if request.label:
        typed.append(Field(LABEL_FIELD, Text("check-form-label"), request.label, required=False))
    missing = (Field(each.id, each.words, hint=_allowed(each)) for each in asked.missing)
    if (fields := (*missing, *typed))[_FORM_FIELDS:]:
        return None
    return Form(asked.check.title, COMPLETE(visibility, request.sheet), fields)


def _own_mark(library: Library, ruleset: Ruleset) -> Text | None:
    return Text("ruleset-own") if ruleset.id in library.own else None


def _try_button(ruleset: Ruleset) -> Button:
    return Button(Text("help-roll", dice=first_roll(ruleset)), TRY(ruleset.id), "🎲", Style.MAIN)


def _explained(check: Check) -> Words:
    keys = check.keys
    inputs = (join(": ", (each.words, _allowed(each))) for each in keys.inputs)
    templates = join(", ", (code(each.template) for each in keys.aliases[:_ALIASES_SHOWN]))
    follow_ups = (join(" ", (Markup("🔁"), each.words)) for each in keys.follow_ups)
    return lines(
        join(" ", (bold(keys.words), code(check.usage))),
        small(details) if (details := join(" · ", (*inputs, *follow_ups))) else None,
        small(Text("ruleset-aliases", aliases=templates)) if templates else None,
    )


def _allowed(keys: schema.Input) -> Words | None:
    if listed := [*keys.numbers] or keys.values:
        return ", ".join(map(str, listed))
    if keys.max - keys.min < schema.MAX_NUMBER:
        return Text("ruleset-range", lowest=keys.min, highest=keys.max)
    return None
