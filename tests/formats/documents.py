"""Every versioned document in a database, with the `Format` that reads it."""

from bot.games.britanniam.actions.attacks import PLANNED_ATTACKS
from bot.games.solar.actions.advancement import _DIALOGUE_DRAFT, _PURCHASE_REQUEST
from bot.games.solar.actions.conflicts import NEW_GROUPS
from bot.games.solar.sheet import CHARACTER
from bot.table.changes import ENTRY, REVERSAL
from bot.table.documents import kind_of
from bot.table.records import RESULT
from bot.table.sheets.importing import _WAITING
from bot.table.sheets.sheet import CONTENT

_OWN = {"solar": CHARACTER}
_DRAFTS = {
    "import": _WAITING.format,
    "wargame-attack": PLANNED_ATTACKS.format,
    "solar-group": NEW_GROUPS.format,
    "solar-wish": _PURCHASE_REQUEST,
    "solar-create": _DIALOGUE_DRAFT,
    "solar-advance": _DIALOGUE_DRAFT,
}


def documents(tables, games):
    for row in tables["rolls"]:
        yield RESULT, row["result"]
        if check := RESULT.load(row["result"]).check:
            yield games.checks[check.kind].format, check.outcome
    for row in tables["sheets"]:
        yield CONTENT, row["content"]
        yield from _own(row["system"], CONTENT.load(row["content"]))
    for row in tables["drafts"]:
        (purpose,) = filter(row["purpose"].startswith, _DRAFTS)
        yield _DRAFTS[purpose], row["content"]
    for row in tables.get("documents", ()):
        yield kind_of(row["kind"]).format, row["content"]
    for row in tables["matches"]:
        yield games.matches[row["kind"]].format, row["state"]
    for row in tables["changes"]:
        yield ENTRY, row["entry"]
        if row["undo"]:
            yield from _undo(row, games)


def _undo(row, games):
    yield REVERSAL, row["undo"]
    reversal = REVERSAL.load(row["undo"])
    if reversal.state:
        yield games.matches[row["topic"]].format, reversal.state
    for document in reversal.documents:
        if document.before:
            yield kind_of(document.folder.kind).format, document.before.content
    for change in reversal.sheets:
        for sheet in change.sheets:
            yield from _own(sheet.system, sheet.content)


def _own(system, content):
    if content.own:
        yield _OWN[system], content.own
