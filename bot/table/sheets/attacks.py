"""The attacks on a sheet."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot import dice
from bot.core.damage import MAX_ATTACKS, SheetAttack, cost_of
from bot.core.fields import checked_value
from bot.core.markdown import code, shorten
from bot.core.names import Glossary, checked_name, name_key
from bot.core.refusal import Refusal
from bot.core.text import Text, Words, bold, join
from bot.dice import damage
from bot.table.caller import Caller
from bot.table.changes import Changed, changing, finish
from bot.table.services import Services
from bot.table.sheets import counters, lookup
from bot.table.sheets.sheet import Content
from bot.table.sheets.types import SheetType

_TEXTS = ("damage", "to_hit", "save", "dc", "cost")


async def save(services: Services, caller: Caller, name: str, typed: SheetAttack) -> Changed:
    """It replaces any of the same name."""
    async with changing(services, caller) as change:
        sheet = await lookup.find(change.store, caller, name)
        kind, attack = await change.type_of(sheet), tidied(typed)
        require_usable(kind, sheet.content, attack)
        sheet = await change.fill(sheet, with_attacks(sheet.content, [attack]))
        told = Text("attack-saved", sheet=sheet.name, line=line(attack))
        return await finish(change, sheet, told)


def tidied(attack: SheetAttack) -> SheetAttack:
    """Within the limits of a field."""
    name, texts = checked_name(attack.name), {key: getattr(attack, key).strip() for key in _TEXTS}
    checked: dict[str, Any] = {
        key: text and checked_value(name, text) for key, text in texts.items()
    }
    return replace(attack, name=name, **checked)


def with_attacks(content: Content, attacks: Iterable[SheetAttack]) -> Content:
    held = {name_key(each.name): each for each in (*content.attacks, *attacks)}
    if len(held) > MAX_ATTACKS:
        raise Refusal("attack-too-many", limit=MAX_ATTACKS)
    return replace(content, attacks=tuple(held.values()))


def require_usable(kind: SheetType, content: Content, attack: SheetAttack) -> None:
    """Refuse now what would be refused in the fight."""
    attack.require_one_way()
    names = dice.Names(counters.notation_of(kind, content))
    damage.require_readable(attack.damage, names)
    if attack.cost:
        cost_of(attack.cost, counter_names(kind, content))
    kind.check_attack(content, attack, names)


def counter_names(kind: SheetType, content: Content) -> Glossary:
    return Glossary({each: kind.spellings(each) for each in counters.counters_of(content)})


def line(attack: SheetAttack) -> Words:
    def quoted(text: str) -> Words | None:
        return code(shorten(text, 100)) if text else None

    save_and_dc = join(" ", (quoted(attack.save), quoted(attack.dc)))
    save = Text(f"attack-on-save.{attack.on_save}", save=save_and_dc)
    cost = Text("attack-cost", cost=quoted(attack.cost) or "")
    details = (attack.save and save, quoted(attack.damage), attack.cost and cost)
    return join(" · ", (bold(attack.name), quoted(attack.to_hit), *details))
