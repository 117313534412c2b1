"""A sheet from values as stat blocks write them: `15 (natural armor)`, `Dex +5, Con +3`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache

from bot.core.damage import SheetAttack
from bot.core.fields import MAX_VALUE, checked_field, checked_value, plain_sign
from bot.core.markdown import shorten
from bot.core.refusal import Refusal
from bot.table.sheets import attacks, counters, csv_files
from bot.table.sheets.csv_files import word
from bot.table.sheets.importers.builder import ABILITIES
from bot.table.sheets.rosters import CHALLENGE
from bot.table.sheets.sheet import Content
from bot.table.sheets.types import SheetType

Pair = tuple[str, str]
_HEADINGS = {
    **dict.fromkeys(("armour class", "armor class (ac)", "ac (armor class)"), "AC"),
    **dict.fromkeys(("current hp", "hp current", "hp (current)", "hit points (hp)"), "HP"),
    **dict.fromkeys(("avg hp", "average hp", "hp (avg)"), "HP"),
    **dict.fromkeys(("initiative bonus", "init bonus", "init mod"), "Initiative"),
    "hp (max)": "Max HP",
    "proficiency bonus": "Proficiency",
}
_ARMOUR_CLASS = ("ac", "armor class")
_RESISTANCES = ("damage resistances", "damage immunities", "damage vulnerabilities")
_SAVES = ("saves", "saving throws", "rettungswürfe", "спасброски", "räddningsslag", "salvaguardas")
_SKILLS = ("skills", "fertigkeiten", "навыки", "färdigheter", "perícias")
_BLANKS = ("", "-", "–", "—", "n/a")
_ATTACK_WORDS = {
    "type": {"type", "typ", "tipo", "тип"},
    "damage": {"damage", "dmg", "schaden", "урон", "урона", "skada", "dano"},
    "to_hit": {"hit", "tohit", "bonus", "mod", "angriffsbonus", "attackbonus", "bônus", "бонус"},
    "name": {"attack", "attacks", "atk", "weapon", "weapons", "action", "actions", "angriff"}
    | {"waffe", "атака", "атаки", "оружие", "anfall", "vapen", "ataque", "arma"},
    "": {"to", "name", "roll", "melee", "ranged", "main", "primary", "secondary", "de"},
}
"""A heading of nothing but these words is part of an attack: the first of which it has one."""
_DICE = r"\d*[dtw]\d+(?: ?[-+] ?\d+)?"
_REMARKED = re.compile(r"([-+]?\d+(?:/\d+)?) ?\(([^()]+)\)")
_WORDED = re.compile(r"(\d+),? \(?([^\W\d].*?)\)?")
_BONUS = re.compile(r"([^\W\d][^\d,;:+]*?):? ?([-+]\d+)")
_AVERAGE = re.compile(rf"\d+ ?\(({_DICE})\)", re.IGNORECASE)
_WHOLE_ATTACK = re.compile(
    rf"([^\W\d][^:,(+]{{0,60}}?)[:,.]? \(?([-+]\d+)(?: to hit)?[,: ]+\(?({_DICE}[^()]*)\)?", re.I
)
_LONGEST_DAMAGE = 200
_DATE = re.compile(r"\d{4}-(\d\d)-(\d\d)")


class StatBlockReader:
    """Makes the sheets of one game, and notes each value that it could not use."""

    def __init__(self, kind: SheetType, unsolved: list[str]) -> None:
        self.kind, self._unsolved, self._name = kind, unsolved, ""
        self._counters = kind.counters(kind.blank())
        self._hit_points = counters.games_hit_points(kind)
        self._usable = set[Pair]()

    def content(self, name: str, pairs: Iterable[Pair]) -> Content:
        self._name = name
        found, others = _attacks(self._cleaned(pairs))
        content, fields = self.kind.blank(), dict[str, Pair]()
        for heading, value in _with_one_hp(each for pair in others for each in self._split(*pair)):
            if self._hit_points and word(heading) in counters.HIT_POINTS:
                heading = self._hit_points
            if fields.setdefault(self.kind.key(heading), (heading, value))[1] != value:
                self._report(heading, value)
        # Counters come last, since their maxima may follow from the rest.
        for key, (heading, value) in sorted(fields.items(), key=lambda e: e[0] in self._counters):
            with self._trying(heading, value):
                field, text = checked_field(heading), checked_value(heading, value)
                content = self._with_field(content, key, field, text)
        for attack in found:
            with self._trying(attack.name, f"{attack.to_hit} {attack.damage}"):
                self._require_usable(content, attack := attacks.tidied(attack))
                content = attacks.with_attacks(content, [attack])
        return content

    def _cleaned(self, pairs: Iterable[Pair]) -> Iterator[Pair]:
        for heading, cell in (pair for pair in pairs if pair[1].casefold() not in _BLANKS):
            if len(cell) > MAX_VALUE:
                self._report(heading, cell)
                continue
            try:
                value = plain_sign(csv_files.value_of(cell, 0)).replace("−", "-")
            except Refusal as refusal:
                if refusal.key != "csv-number":  # Notation will not take 1,100 for either number.
                    self._report(heading, cell)
                    continue
                value = cell
            value = re.sub(r"^([-+]?\d+)\.00?$", r"\1", value)
            if date := _DATE.fullmatch(value):  # What a spreadsheet makes of 1/4 or 7/12.
                low, high = sorted(map(int, date.groups()))
                if word(heading) in CHALLENGE and low == 1 and high in (2, 3, 4, 6, 8):
                    value = f"1/{high}"
                elif word(heading) in (*CHALLENGE, *counters.HIT_POINTS):
                    self._report(heading, value)
                    continue
            if value:
                yield _HEADINGS.get(word(heading), heading), value

    def _split(self, heading: str, value: str) -> Iterator[Pair]:
        """One cell may hold several fields."""
        key, kind = word(heading), self.kind
        is_armour = key in _ARMOUR_CLASS
        if remarked := _REMARKED.fullmatch(value) or (is_armour and _WORDED.fullmatch(value)):
            yield from self._remarked(heading, remarked[1], remarked[2])
        elif key in (*_SAVES, *_SKILLS) and (bonuses := _bonuses(value)):
            for name, bonus in bonuses:
                is_save = key in _SAVES and word(name)[:3] in ABILITIES
                yield f"{name[:3]} save" if is_save else name, bonus
        elif key in _RESISTANCES:  # One that only holds against some attacks is left to the GM.
            clauses = [each.strip() for each in value.split(";")]
            always = [each for each in clauses if not re.search("from|magic", each, re.I)]
            if always:
                yield key.removeprefix("damage "), ", ".join(always)
            if always != clauses:
                yield heading, value
        elif value[0] in "+-" and kind.shows(modifier := f"{kind.key(heading)}_mod"):
            self._report(heading, value)  # Two scores have this modifier.
            yield modifier, value
        elif kind.key(heading) in self._counters and key not in counters.HIT_POINTS:
            yield heading if counters.numbers_in(value) else f"{heading} note", value
        else:
            yield heading, value

    def _remarked(self, heading: str, number: str, remark: str) -> Iterator[Pair]:
        yield heading, number
        if re.fullmatch(_DICE, remark, re.IGNORECASE):
            yield f"{heading} dice", remark.replace(" ", "")
        elif not re.fullmatch(r"[-+]\d+|0", remark):
            yield f"{heading} note", remark
        elif not self.kind.shows(f"{self.kind.key(heading)}_mod"):  # Or the game works it out.
            yield f"{heading} mod", remark

    def _with_field(self, content: Content, key: str, field: str, value: str) -> Content:
        field = self.kind.find(self.kind.blank(), field) or field
        after = self.kind.with_field(content, field, value)
        is_hit_points = key in counters.HIT_POINTS
        if key not in self._counters or (is_hit_points and re.fullmatch(_DICE, value, re.I)):
            return after
        if is_hit_points and value.isdecimal() and self._counters[key].full is None:
            return self.kind.with_field(content, field, f"{value}/{value}")
        with suppress(Refusal):
            counters.settled(self.kind, Content(), after)
            return after
        after = self.kind.with_field(content, field, f"{value}/{value}")  # More than its formula.
        counters.settled(self.kind, Content(), after)
        return after

    def _require_usable(self, content: Content, attack: SheetAttack) -> None:
        """Checking is slow, and most of a bestiary's attacks need nothing of their sheets."""
        if (texts := (attack.to_hit, attack.damage)) not in self._usable:
            attacks.require_usable(self.kind, content, attack)
            if attack.to_hit[1:].isdecimal() and "@" not in attack.damage:
                self._usable.add(texts)

    @contextmanager
    def _trying(self, heading: str, value: str) -> Iterator[None]:
        try:
            yield
        except Refusal:
            self._report(heading, value)

    def _report(self, heading: str, value: str) -> None:
        self._unsolved.append(shorten(f"{shorten(self._name, 15)}: {heading} {value}", 100))


def _bonuses(text: str) -> list[Pair]:
    found = [_BONUS.fullmatch(each.strip()) for each in re.split("[,;]", text)]
    return [(each[1], each[2]) for each in found if each] if all(found) else []


def _with_one_hp(pairs: Iterable[Pair]) -> list[Pair]:
    """`HP` and `Max HP` become one counter, and either will do alone."""
    pairs = list(pairs)
    left = next((each for each in pairs if word(each[0]) in counters.HIT_POINTS), None)
    full = next((each for each in pairs if counters.is_maximum_of_hit_points(each[0])), None)
    if full is None or not all(each[1].isdecimal() for each in (left or full, full)):
        return pairs
    joined = (left[0], f"{left[1]}/{full[1]}") if left else ("HP", full[1])
    return [joined if each is full else each for each in pairs if each is not left]


@lru_cache(maxsize=1000)
def attack_part(heading: str) -> str:
    """`Damage 2` is an attack's `damage`. `Hit Points` and `Type` are no part of one."""
    words = set(re.findall(r"[^\W\d_]+", word(heading)))
    parts = [part for part, known in _ATTACK_WORDS.items() if words & known]
    is_vague = len(words) == 1 and (parts == ["type"] or words & {"bonus", "mod", "бонус", "bônus"})
    if not parts or is_vague or words.difference(*_ATTACK_WORDS.values()):
        return ""
    return "" if parts[0] == "type" and "damage" not in parts else parts[0]


def _attacks(pairs: Iterable[Pair]) -> tuple[list[SheetAttack], list[Pair]]:
    """Those that have a bonus to hit and damage, and whatever is left."""
    groups: list[dict[str, Pair]] = []
    found, others, numbers = [], [], list[str]()
    for heading, value in pairs:
        if not (part := attack_part(heading)):
            others.append((heading, value))
        elif whole := _whole_attacks(value):
            found += whole
        else:
            part = "to_hit" if part == "name" and re.match(r"[-+]?\d", value) else part
            if not groups or part in groups[-1] or numbers != re.findall(r"\d+", heading):
                groups.append({})
            groups[-1][part], numbers = (heading, value), re.findall(r"\d+", heading)
    for group in groups:
        if attack := _attack(group, len(found) + 1):
            found.append(attack)
        else:
            others += group.values()
    return found, others


def _attack(columns: dict[str, Pair], number: int) -> SheetAttack | None:
    texts = {part: value for part, (_, value) in columns.items()}
    if "to_hit" not in texts and (both := _BONUS.fullmatch(texts.get("name", "")[:100])):
        texts["name"], texts["to_hit"] = both.groups()
    if "to_hit" not in texts or not 0 < len(texts.get("damage", "")) < _LONGEST_DAMAGE:
        return None
    reach = re.search("melee|ranged", word(columns["damage"][0]))
    unnamed = reach[0].title() if reach else f"Attack {number}".removesuffix(" 1")
    return SheetAttack(
        texts.get("name", unnamed),
        f"{_damage(texts['damage'])} {texts.get('type', '')}",
        re.sub(r"^(?=\d\d?$)", "+", texts["to_hit"].removesuffix(" to hit")),
        kind="ranged" if unnamed == "Ranged" else "melee",
    )


def _whole_attacks(text: str) -> list[SheetAttack]:
    """Of `Scimitar +4 (1d6+2 slashing); Shortbow: +4 to hit, 5 (1d6+2) piercing`."""
    found = [_WHOLE_ATTACK.fullmatch(_damage(each)) for each in text.split(";")]
    return [SheetAttack(e[1], e[3], e[2]) for e in found if e] if all(found) else []


def _damage(text: str) -> str:
    return _AVERAGE.sub(r"\1", text).replace(" plus ", " + ").strip(" .")
