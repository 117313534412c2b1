"""Reading and writing a battle's file. A fault is refused with its place and its reason."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from pydantic import TypeAdapter, ValidationError

from bot.core import parsing
from bot.core.markdown import code, one_line
from bot.core.names import MAX_NAME
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, lines
from bot.core.uploads import Upload, unfenced
from bot.games.britanniam.rules import battlefield, grid
from bot.games.britanniam.rules.battle import (
    DATA,
    Battle,
    Ruleset,
    Side,
    State,
    Terrain,
    Unit,
    type_named,
)

FORMAT, VERSION = "alea-battle", 1
_AT_LIMIT = code("romans, britons, draw, fewer-losses")
_BATTLE = TypeAdapter(Battle)


def read_upload(upload: Upload) -> Battle:
    return read(upload.text)


def read(text: str) -> Battle:
    """JSON or TOML, also as copied from a chat or a web page."""
    text = unfenced(text.replace("\N{NO-BREAK SPACE}", " "))
    is_json = text.lstrip().startswith("{")
    document = parsing.read_json(text, parsing.MAX_ENTRIES) if is_json else parsing.read_toml(text)
    if not isinstance(document, dict) or document.pop("format", None) != FORMAT:
        raise Refusal("wargame-not-a-battle")
    if (version := document.pop("version", VERSION)) not in (VERSION, str(VERSION)):
        is_newer = isinstance(version, int) and version > VERSION
        raise Refusal("upload-newer" if is_newer else "wargame-not-a-battle")
    try:
        battle = _BATTLE.validate_python(document)
    except ValidationError as error:
        if (fault := error.errors()[0])["loc"][:1] == ("at_limit",) and fault["type"] != "missing":
            raise _fault("at_limit", Text("wargame-fault.at-limit", values=_AT_LIMIT)) from None
        raise parsing.invalid_place(error, document) from None
    units = tuple(_with_stored_type(battle, at, unit) for at, unit in enumerate(battle.units))
    battle = replace(battle, name=one_line(battle.name), units=units)
    _check_map(battle)
    _check_units(battle)
    return battle


def write(battle: Battle) -> bytes:
    fields = _BATTLE.dump_python(battle, mode="json", exclude_defaults=True)
    document = {"format": FORMAT, "version": VERSION, **fields}
    return (json.dumps(document, ensure_ascii=False, indent=1) + "\n").encode()


@cache
def shipped(ruleset: Ruleset) -> Battle:
    return read((DATA / "scenarios" / f"{ruleset}.toml").read_text("utf-8"))


def trait_fault(battle: Battle, unit: Unit) -> Words | None:
    is_elite = unit.legionaries or unit.batavians
    has_trait = is_elite or unit.role or unit.leader is not None or unit.state is State.SHAKEN
    if has_trait and battle.ruleset is not Ruleset.BATTLE:
        return Text("wargame-fault.battle-only")
    if not unit.supplied and battle.ruleset is not Ruleset.CAMPAIGN:
        return Text("wargame-fault.campaign-only")
    if unit.worn and battle.ruleset is not Ruleset.LANDING:
        return Text("wargame-fault.landing-only")
    if is_elite and (unit.side is not Side.ROMANS or (unit.legionaries and unit.batavians)):
        return Text("wargame-fault.roman-trait")
    return Text("wargame-fault.role") if unit.role and not battle.kind(unit).artillery else None


def hidden_formation(units: Sequence[Unit]) -> int | None:
    """The place of a unit whose formation's name would be read as the ids of units."""
    ids = {unit.id for unit in units}
    names = enumerate(unit.formation.upper().split() for unit in units)
    return next((at for at, words in names if words and ids.issuperset(words)), None)


def _fault(place: str, reason: Words) -> Refusal:
    refusal = Refusal("wargame-bad-file", place=code(place))
    refusal.text = lines(refusal.text, reason)
    return refusal


def _with_stored_type(battle: Battle, at: int, unit: Unit) -> Unit:
    try:
        kind = type_named(battle.ruleset, unit.type[:MAX_NAME])
    except Refusal as refusal:
        raise _fault(f"units.{at}.type ({unit.id})", refusal.text) from None
    return replace(unit, type=kind.name, formation=one_line(unit.formation))


def _check_map(battle: Battle) -> None:
    for at, row in enumerate(battle.map):
        if len(row) != len(battle.map[0]) or not 0 < len(row) <= grid.MAX_COLUMNS:
            raise _fault(f"map.{at}", Text("wargame-fault.row", row=at + 1, limit=grid.MAX_COLUMNS))
        for column, sign in enumerate(row):
            if sign not in tuple(Terrain):
                raise _fault(
                    f"map.{at} ({grid.cell_at((column, at))})",
                    Text("wargame-fault.sign", sign=code(sign), signs=code(" ".join(Terrain))),
                )
    corners = battle.objective.area.split(":") if battle.objective else []
    bases = {f"bases.{side}": cells for side, cells in battle.bases.items()}
    for place, cells in {"objective.area": corners, **bases}.items():
        if battle.map and not all(battle.terrain(grid.point(cell)) for cell in cells):
            raise _fault(place, Text("wargame-fault.off-map"))
    if any(battle.bases.values()) and battle.ruleset is not Ruleset.CAMPAIGN:
        raise _fault("bases", Text("wargame-fault.campaign-only"))
    if battle.round > battle.rounds:
        raise _fault("round", Text("wargame-fault.round"))


def _check_units(battle: Battle) -> None:
    seen: set[str] = set()
    for at, (unit, misplaced) in enumerate(zip(battle.units, _place_faults(battle), strict=True)):
        if unit.id in seen:
            raise _fault(f"units.{at}.id", Text("wargame-fault.id", id=unit.id))
        if reason := trait_fault(battle, unit) or misplaced:
            raise _fault(f"units.{at} ({unit.id})", reason)
        seen.add(unit.id)
    if (hidden := hidden_formation(battle.units)) is not None:
        raise _fault(f"units.{hidden}.formation", Text("wargame-fault.formation"))
    if not battle.round and not all(battle.army(side) for side in Side):
        raise _fault("units", Text("wargame-needs-armies"))


def _place_faults(battle: Battle) -> Iterator[Words | None]:
    """One for each unit."""
    alive = [unit for unit in battle.units if unit.alive]
    ships = {(unit.id, unit.side) for unit in alive if battle.kind(unit).ship}
    aboard, cells = Counter(unit.aboard for unit in alive), Counter(unit.cell for unit in alive)
    for unit in battle.units:
        if unit.alive and unit.aboard:
            has_ship = (unit.aboard, unit.side) in ships and aboard[unit.aboard] == 1
            is_sound = has_ship and not (unit.cell or battle.kind(unit).ship)
            yield None if is_sound else Text("wargame-fault.aboard")
        else:
            yield _cell_fault(battle, unit, cells) if unit.alive and battle.map else None


def _cell_fault(battle: Battle, unit: Unit, cells: Counter[str | None]) -> Words | None:
    if unit.cell is None or (terrain := battle.terrain(unit.at)) is None:
        return Text("wargame-fault.off-map")
    if not battlefield.may_stand_on(battle, unit, terrain):
        return Text("wargame-fault.terrain", cell=unit.cell)
    return Text("wargame-fault.shared", cell=unit.cell) if cells[unit.cell] > 1 else None
