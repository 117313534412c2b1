"""A spreadsheet of any layout, as CSV or a workbook, read as one sheet or as many."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from pydantic_core import to_json

from bot.core import workbooks
from bot.core.fields import MAX_FIELDS
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, lines
from bot.core.uploads import Upload, unfenced
from bot.table.sheets import csv_files, files, rosters, writing
from bot.table.sheets.csv_files import NAME, USUAL_FIELDS, Listing, Row, word
from bot.table.sheets.editing import checked_sheet_name
from bot.table.sheets.files import Imported
from bot.table.sheets.rosters import Character, Roster
from bot.table.sheets.stat_blocks import StatBlockReader, attack_part
from bot.table.sheets.types import SheetType, SheetTypes, type_named, type_or_generic


@dataclass(frozen=True)
class Batch:
    """The sheets of one file, not saved yet, with the notes that an `Imported` has for one."""

    sheets: Sequence[Imported]
    passed_over: Sequence[str] = ()
    unsolved: Sequence[str] = ()
    headings: Sequence[str] = ()
    of_monsters: bool = False


@dataclass(frozen=True)
class Importer:
    """Reads whatever `/sheet import` is given, in a worker process."""

    types: SheetTypes
    name: str = ""
    """For one character, another name. Of several, the one to take."""
    system: str = ""
    channel_game: str = ""
    for_bestiary: bool = False

    def __call__(self, upload: Upload) -> Imported | Batch:
        if upload.workbook:
            return self._from_workbook(upload)
        if files.is_json(upload := replace(upload, text=unfenced(upload.text))):
            return files.imported(self.types, upload, self.name, self.system)
        rows = csv_files.read_rows(upload.text, workbooks.MAX_CELLS)
        roster = rosters.find(rows, self._is_field)
        if roster is None or not (roster.characters[1:] or self.for_bestiary):
            try:
                return self._from_listing(upload, self._listing(rows))
            except Refusal:
                if not (roster := roster or rosters.guess(rows, self._is_field)):
                    raise
        return self._from_roster(roster)

    def _listing(self, rows: list[Row]) -> Listing:
        return csv_files.listing(rows, files.game_fields(self.types))

    def _from_listing(self, upload: Upload, listing: Listing) -> Imported:
        return files.from_rows(self.types, upload, listing, self.name, self.system)

    def _from_workbook(self, upload: Upload) -> Imported | Batch:
        """Each worksheet has characters, is one, or is passed over."""
        found, lists, refusals = dict[str, Roster](), dict[str, Listing](), []
        tabs = {e.title: csv_files.rows_of(e.rows) for e in workbooks.worksheets(upload.workbook)}
        for title, rows in tabs.items():
            if not (roster := rosters.find(rows, self._is_field)) and rows:
                try:
                    lists[title] = self._listing(rows)
                    roster = self._as_character(title, lists[title])
                except Refusal as refusal:
                    roster = rosters.guess(rows, self._is_field)
                    refusal.text = lines(Text("workbook-tab", name=title), refusal.text)
                    refusals.append(refusal)
            if roster:
                found[title] = roster
        if not (taken := [*found] or [*lists][:1]):
            raise refusals[0] if refusals else Refusal("upload-empty")
        others = [title for title in tabs if title not in taken]
        if len(taken) == 1 and (listing := lists.get(taken[0])):
            listing.passed_over[:0] = others
            return self._from_listing(upload, listing)
        whole = Roster(passed_over=others)
        for roster in found.values():
            whole.characters += roster.characters
            whole.passed_over += roster.passed_over
            whole.of_monsters |= roster.of_monsters
        return self._from_roster(whole)

    def _as_character(self, title: str, listing: Listing) -> Roster | None:
        """A worksheet of fields and values is one if it has a name or several stats."""
        names = [value for field, value in listing.pairs if word(field) in NAME and value]
        pairs = [pair for pair in listing.pairs if word(pair[0]) not in NAME]
        if names or sum(self._is_field(word(field)) for field, _ in pairs) > 1:
            return Roster([Character(names[0] if names else title, pairs)], listing.passed_over)
        return None

    def _from_roster(self, roster: Roster) -> Imported | Batch:
        characters = _merged(roster.characters, roster.passed_over)
        if not characters:
            raise Refusal("csv-no-fields")
        if len(characters) > writing.MAX_MONSTERS:
            raise Refusal("roster-too-many", limit=writing.MAX_MONSTERS)
        if (name := self.name.strip()) and len(characters) == 1:
            characters[0].name = checked_sheet_name(name)
        elif name:
            characters, roster = [_named(characters, name)], Roster()
        unsolved: list[str] = []
        reader = cache(lambda system: StatBlockReader(self.types[system], unsolved))
        sheets = []
        for each in characters:
            system, pairs = self._system_and_fields(each)
            content = reader(system).content(each.name, pairs)
            sheets.append(Imported(each.name, system, content, is_partial=True))
        # Now, since finding it out in the transaction would keep others waiting.
        writing.require_room_in_bestiary(0, sum(len(to_json(each.content)) for each in sheets))
        passed_over = tuple(dict.fromkeys(roster.passed_over))
        if len(sheets) == 1:
            return replace(sheets[0], passed_over=passed_over, unsolved=tuple(unsolved))
        headings = dict.fromkeys(heading for each in characters for heading, _ in each.pairs)
        return Batch(sheets, passed_over, tuple(unsolved), [*headings], roster.of_monsters)

    def _system_and_fields(self, character: Character) -> tuple[str, list[tuple[str, str]]]:
        """A `system` that names none of Alea's is a field like any other."""
        system, pairs = self._kind.name, []
        for heading, value in character.pairs:
            if word(heading) != "system" or word(value) not in self.types:
                pairs.append((heading, value))
            elif not self.system.strip():
                system = word(value)
        if len(pairs) > MAX_FIELDS:
            raise Refusal("field-too-many", limit=MAX_FIELDS)
        return system, pairs

    @cached_property
    def _kind(self) -> SheetType:
        if self.system.strip():
            return type_named(self.types, self.system.strip())
        return type_or_generic(self.types, self.channel_game)

    @cached_property
    def _is_field(self) -> rosters.FieldTest:
        kind, of_any_game = self._kind, files.game_fields(self.types)
        return cache(lambda it: it in USUAL_FIELDS or kind.shows(kind.key(it)) or of_any_game(it))


def _merged(characters: Iterable[Character], passed_over: list[str]) -> list[Character]:
    """Rows of one name add up, such as one for each attack. If they disagree, one is numbered."""
    found: dict[str, Character] = {}
    for each in characters:
        try:
            name = checked_sheet_name(each.name)
        except Refusal:
            passed_over.append(each.name)
            continue
        stats = {word(heading): value for heading, value in each.pairs if not attack_part(heading)}
        names = (name, *(f"{name[:95]} ({number})" for number in range(2, 10)))
        for candidate in names:
            known = found.setdefault(name_key(candidate), Character(candidate, []))
            if all(stats.get(word(heading), value) == value for heading, value in known.pairs):
                known.pairs = [*known.pairs, *each.pairs][: MAX_FIELDS + 1]
                break
        else:
            passed_over.append(name)
    return [*found.values()]


def _named(characters: Sequence[Character], typed: str) -> Character:
    for each in characters:
        if name_key(each.name) == name_key(typed):
            return each
    raise UnknownName("roster-unknown-name", typed, (each.name for each in characters))
