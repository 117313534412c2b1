"""What someone may want to roll, from what they have typed so far."""

import re

from bot import dice
from bot.core.names import completions
from bot.core.reply import Say
from bot.table import macros, rulesets
from bot.table.caller import Caller
from bot.table.checks import RULESET
from bot.table.services import Services
from bot.table.sheets import lookup

_OPEN_FIELD = re.compile(r"@(?:\{([^{}]*)|(\w*))$")
_LAST_TERM = re.compile(r"(.*[-+*/;#(] *|)(.*)", re.DOTALL)
_RECENT, _LOOKED_AT = 10, 50


async def of_notation(services: Services, caller: Caller, typed: str) -> list[str]:
    """`typed`, finished in each way that its last word could be: as a field, or as a macro."""
    if field := _OPEN_FIELD.search(typed):
        async with services.database.reading() as store:
            sheet = await lookup.active(store, caller)
        if sheet is None:
            return []
        kind = await rulesets.sheet_type(services, caller, sheet.system)
        known = [*kind.fields(sheet.content), *kind.derived(sheet.content)]
        found = map(_field_notation, completions(field[1] or field[2] or "", known))
        return [typed[: field.start()] + each for each in found]
    head, word = _LAST_TERM.findall(typed)[0]
    if dice.is_everyday(word):
        return []
    names = dict.fromkeys(macro.name for macro in await macros.listing(services, caller))
    return [head + name for name in completions(word, names)]


async def of_a_roll(services: Services, caller: Caller, typed: str, say: Say) -> list[str]:
    """With nothing typed, the caller's recent rolls here come first. Then come their sheet's."""
    if "@" in typed or typed[:1].isdigit():
        return await of_notation(services, caller, typed)
    async with services.database.reading() as store:
        sheet, channel_id = await lookup.active(store, caller), caller.place.channel_id
        asked = () if typed else await store.rolls.typed_by(caller.id, channel_id, _LOOKED_AT)
    recent = dict.fromkeys(text for text, kind in asked if kind in (None, RULESET.name))
    listed = (await rulesets.rolls_of(services, caller, sheet)).listed() if sheet else ()
    own = [each.spelt(say) for each in listed]
    saved = await of_notation(services, caller, typed)
    found = completions(typed, [*own, *saved] if not typed else [*saved, *own])
    return [*[*recent][:_RECENT], *found, *saved]


def _field_notation(name: str) -> str:
    return f"@{name}" if re.fullmatch(r"\w+", name) else f"@{{{name}}}"
