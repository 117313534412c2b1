"""Reads typed Reactions, attacks and hit points, with the caller's sheet and macros."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from bot import dice
from bot.core.markdown import code, shorten
from bot.core.names import MAX_NAME, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words
from bot.dice import damage
from bot.dice.limits import MAX_DEPTH, MAX_LENGTH
from bot.games.initiative.match.sheets import game_of
from bot.games.initiative.rules import eon, health, melee
from bot.games.initiative.rules.context import LimitedDice, MoveContext, require_one_roll
from bot.games.initiative.rules.fight import Fight, Fighter, Mode
from bot.games.initiative.rules.moves import Hurt, Recruit
from bot.storage.store import Store
from bot.table import notation, rulesets
from bot.table.caller import Caller
from bot.table.match_kind import Match
from bot.table.matches import Seen
from bot.table.services import Services
from bot.table.sheets import counters, lookup
from bot.table.sheets.sheet import Sheet

_REACTION_FIELDS = (  # If a sheet has several, the earliest counts.
    *("reaction", "reaktion", "initiative", "initiativ", "реакция", "reação"),
    *("инициатива", "iniciativa", "init", "ini"),
)
_DECIMAL = re.compile(r"([0-9]++)[.,]([0-9]++)")
_LONGEST_OPTION = 12  # It goes into a button twice.
# Units and kinds of damage. Any other word may change the amount, as `half` and `temp` do.
_UNITS = frozenset(
    (
        *("hp", "hit", "point", "points", "lp", "lep", "tp", "lebenspunkte", "trefferpunkte"),
        *("хп", "хит", "хита", "хитов", "хиты", "kp", "kroppspoäng"),
        *("pv", "ponto", "pontos", "de", "vida"),
    )
)
_HEALING = frozenset(map(name_key, damage.TYPES[damage.HEALING]))
_HARM = frozenset(map(name_key, damage.TYPES.terms)) - _HEALING
_IGNORED_WORDS = _UNITS | _HEALING | _HARM
_WORD = re.compile(r"[^\W\d]+|\d+")
_FIELD = re.compile(r"@(?:\{[^{}]*\}|\w+)")
_TAG_OR_LABEL = re.compile(r"\[[^\[\]]*\]| ! .*")
_TARGET = re.compile(r" [<>=]+ ")
_DICE = re.compile(r"[0-9)]d[0-9F(]")


def lookup_context(services: Services, seen: Seen[Fight]) -> MoveContext:
    """For finding a fighter as a move would."""
    return MoveContext(seen.match.state, seen.viewer, LimitedDice(services.dice))


async def own_character(
    services: Services, caller: Caller, fight: Fight, roll: str = "", sheet_name: str = ""
) -> Recruit:
    async with services.database.reading() as store:
        sheet = await (
            lookup.find(store, caller, sheet_name) if sheet_name else lookup.active(store, caller)
        )
        names = await notation.for_sheet(services, store, caller, sheet)
    name = sheet.name if sheet else caller.name
    field = await _reaction_field(services, caller, fight, sheet, names)
    recruit = _recruit(name, sheet, names, fight, roll.strip() or field, "")
    written = "" if roll.strip() else (names.fields or {}).get(field[1:], "")
    return replace(recruit, fixed_by_sheet=written.isdecimal() or bool(_DECIMAL.fullmatch(written)))


async def other_fighter(
    services: Services, caller: Caller, fight: Fight, name: str, roll: str, hp: str, sheet_name: str
) -> Recruit:
    """A goblin does not roll with the GM's active sheet, but with one called Goblin if there is.

    Only a sheet that is named as such shares its hit points.
    """
    async with services.database.reading() as store:
        row = await store.sheets.named(caller.place.scope_id, caller.id, name_key(name))
        sheet = Sheet.of(row) if row else None
        sheet = await lookup.find(store, caller, sheet_name) if sheet_name.strip() else sheet
        names = await notation.for_sheet(
            services, store, caller, sheet or await lookup.active(store, caller)
        )
    roll = roll.strip() or await _reaction_field(services, caller, fight, sheet, names)
    name = row.name if row and row.in_bestiary else name
    recruit = _recruit(name, sheet, names, fight, roll, hp)
    if sheet_name.strip():
        return recruit
    return replace(recruit, shares_hit_points=False, shares_counters=False)


async def new_result(
    services: Services, caller: Caller, fight: Fight, fighter: Fighter, typed: str
) -> Recruit:
    """For `/init set`."""
    names = await _names(services, caller, fighter)
    return Recruit(fighter.name, *_reaction(typed.strip(), names.fields or {}, names, fight))


async def attack_options_of(
    services: Services, caller: Caller, match: Match[Fight], attacker: Fighter
) -> Mapping[str, Words]:
    """By the word for each, those that its game offers as switches."""
    sheet = match.sheets.get(attacker.source_id or 0)
    game, is_eon = game_of(match.state, sheet, await rulesets.library(services, caller))
    if is_eon:
        return {each: Text(f"eon-option.{each}") for each in melee.ATTACK_OPTIONS}
    words = game.sheet.keys.advantage_words if game and game.sheet else {}
    return {
        word: Text(f"ruleset-term.{mode}")
        for mode, word in words.items()
        if word.isalnum() and len(word) <= _LONGEST_OPTION
    }


async def attack_dice(
    services: Services, caller: Caller, mode: Mode, text: str, fighter: Fighter | None
) -> str:
    return _resolve(text, await _names(services, caller, fighter), mode)


async def health_change(services: Services, caller: Caller, name: str, typed: str) -> Hurt:
    """For `/init hp`, with the amount written out."""
    sign, text = health.split_amount(typed)
    number, _, word = text.rpartition(" ")
    is_temporary = name_key(word) in counters.TEMPORARY and health.SIGNS.get(sign) != -1
    if is_temporary and "/" not in name_key(number):  # The key has `／` as `/`.
        return replace(await _health_change(services, caller, name, sign + number), temporary=True)
    return await _health_change(services, caller, name, typed)


async def _health_change(services: Services, caller: Caller, name: str, typed: str) -> Hurt:
    sign, text = health.split_amount(typed)
    if not text:
        raise Refusal("init-amount")
    names = await _names(services, caller, None)
    written, direction = _hit_points(text, names), health.SIGNS.get(sign)
    words = set(_words(_FIELD.sub(" ", text))).difference(names.macros)
    if (words & _HARM and direction != -1) or (words & _HEALING and direction != 1):
        raise Refusal("init-harm-or-heal")  # `5 damage` would set the hit points to 5.
    if direction == -1 and len(_terms(text)) > 1 and _has_two_readings(written):
        raise Refusal("init-amount-unclear")
    return Hurt(name, sign + written)


async def _names(services: Services, caller: Caller, fighter: Fighter | None) -> dice.Names:
    async with services.database.reading() as store:
        sheet = await (
            _sheet_of(store, caller, fighter) if fighter else lookup.active(store, caller)
        )
        return await notation.for_sheet(services, store, caller, sheet)


async def _sheet_of(store: Store, caller: Caller, fighter: Fighter) -> Sheet | None:
    """Its owner's sheet of its name or its group's; else, for the caller's own, the active one."""
    for name in (fighter.name, fighter.kin):
        row = await store.sheets.named(caller.place.scope_id, fighter.owner_id, name_key(name))
        if row and await lookup.may_change(store, caller, Sheet.of(row)):
            return Sheet.of(row)
    return await lookup.active(store, caller) if fighter.owner_id == caller.id else None


async def _reaction_field(
    services: Services, caller: Caller, fight: Fight, sheet: Sheet | None, names: dice.Names
) -> str:
    """The sheet's own Reaction, as `@field`, unless its game says how initiative is found."""
    if sheet is None or fight.deck:
        return ""
    game = (await rulesets.library(services, caller)).get(sheet.system)
    field = next((each for each in _REACTION_FIELDS if each in (names.fields or {})), "")
    is_ruled = game and game.keys.initiative and fight.mode is Mode.CLASSIC
    return f"@{field}" if field and not is_ruled else ""


def _recruit(
    name: str, sheet: Sheet | None, names: dice.Names, fight: Fight, roll: str, hp: str
) -> Recruit:
    fields = (names.fields if sheet else None) or {}
    reaction, bonus = _reaction(roll, fields, names, fight)
    shared = counters.hit_points(sheet.content) if sheet and not hp.strip() else None
    if shared and 0 < shared.full <= health.MAX_HIT_POINTS:
        hit_points = f"{shared.left}/{shared.full}"
    else:
        hit_points = _hit_points(hp, names) if hp.strip() else ""
        hit_points = hit_points or ("" if shared else _sheets_hit_points(fields, names))
    sheet_id = sheet.id if sheet else None
    shares = bool(sheet and not sheet.in_bestiary)
    recruit = Recruit(name, reaction, bonus, hit_points, sheet_id, shares_counters=shares)
    return replace(recruit, shares_hit_points=bool(shares and shared and hit_points))


def _reaction(
    text: str, fields: Mapping[str, str], names: dice.Names, fight: Fight
) -> tuple[str, str]:
    """Dice, or else a bonus to the usual ones: `+3` or `-1`. After `=`, it is never a bonus."""
    if fight.deck or not text:  # A card's name is no notation.
        return text[:MAX_NAME], ""
    mode = fight.mode
    # `@initiative` means the same whether it is typed or taken by default.
    written = fields.get(name_key(text[1:].strip("{}")), text) if text.startswith("@") else text
    sign, rest = health.split_amount(written)
    if decimal := _DECIMAL.fullmatch(rest):  # Notation takes 15,12 and 15.125 as unclear.
        rest = f"{decimal[1]}.{decimal[2]}" + "0" * (len(decimal[2]) == 3)
    elif not sign and _is_adjusted_bonus(written, fields, names, mode):
        sign, rest = "+", written
    elif not sign:
        rest = text
    if written != text:  # A field does not change with the channel's dialect.
        names = names.in_dialect(dice.DEFAULT_DIALECT)
    if sign not in health.SIGNS:
        return _resolve(rest, names, mode), ""
    added = f"0{'+' if health.SIGNS[sign] > 0 else '-'}{rest}"
    added = eon.open_ended(added, "t") if mode is Mode.PHASED else added
    return "", dice.resolve(added, names=names).removeprefix("0")


def _is_adjusted_bonus(text: str, fields: Mapping[str, str], names: dice.Names, mode: Mode) -> bool:
    """`@dex+2`, where `dex` is `+3`. With dice of its own, as in `@dex+1d20`, it is a roll."""
    for _ in range(MAX_DEPTH):
        if not (first := _FIELD.match(text)):
            break
        if _DICE.search(_resolve(f"1{text[first.end() :]}", names, mode)):
            return False
        text = fields.get(name_key(first[0][1:].strip("{}")), "")
    return text[:1] in health.SIGNS


def _resolve(text: str, names: dice.Names, mode: Mode) -> str:
    if mode is Mode.PHASED and len(text) <= MAX_LENGTH:
        text = eon.as_in_eon(text, names.fields or {})
    return dice.resolve(text, names=names)


def _sheets_hit_points(fields: Mapping[str, str], names: dice.Names) -> str:
    """Dice or a formula. A sheet is free text, so `lots` must not keep anyone from joining."""
    for field in filter(fields.__contains__, counters.HIT_POINTS):
        with suppress(dice.DiceError):
            return dice.resolve(f"@{{{field}}}", names=names)
    return ""


def _hit_points(text: str, names: dice.Names) -> str:
    """Written out, and refused if a word or number in its label might change the amount."""
    if len(text) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    if health.out_of(text):
        _refuse_unknown(word for word in _words(text) if not word.isdecimal())
        return text
    written = dice.resolve(text, names=names)
    require_one_roll(written)
    counted = _TAG_OR_LABEL.sub("", written)
    if _TARGET.search(counted):
        raise Refusal("init-amount")
    # What a field or a macro brings with it was not typed here.
    bare = name_key(_FIELD.sub(" ", text))
    known = {word for macro in names.macros if macro in bare for word in _words(macro)}
    ignored = set(_words(" ".join(_TAG_OR_LABEL.findall(written)))) - known
    unused = Counter(_words(bare)) - Counter(_words(counted))
    _refuse_unknown(word for word in unused if word in ignored)
    return written


def _words(text: str) -> list[str]:
    return _WORD.findall(name_key(text))


def _refuse_unknown(words: Iterable[str]) -> None:
    if unknown := next((word for word in words if word not in _IGNORED_WORDS), None):
        raise Refusal("init-amount-word", word=code(shorten(unknown, 30)))


def _has_two_readings(written: str) -> bool:
    """After a minus, `1d8-1` is one hit with its modifier, but `6-4` may be two hits."""
    first, *others = _terms(_TAG_OR_LABEL.sub("", written))
    if not any(map(_DICE.search, (first, *others))):
        return bool(others)
    subtracted = [term for term in others if term.startswith("-")]
    return any(_DICE.search(term) or not _DICE.search(first) for term in subtracted)


def _terms(text: str) -> list[str]:
    """Split before each sign that is outside all brackets."""
    terms, depth = [""], 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        if character in health.SIGNS and not depth:
            terms.append("")
        terms[-1] += character
    return terms
