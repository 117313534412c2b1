"""What a GM adds to a technique that has been posted."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from bot import dice
from bot.core.fields import plain_sign, whole_number
from bot.core.markdown import one_line
from bot.core.refusal import Refusal
from bot.games.athletics.check import outcome_of, result_of
from bot.games.athletics.rules import techniques
from bot.games.athletics.rules.techniques import MAX_EXTRA_DAMAGE, Opening, Spread, Technique
from bot.storage.rolls import RollRow
from bot.storage.store import Store
from bot.table import damage, game_masters, rolls
from bot.table.caller import Caller
from bot.table.changes import changing
from bot.table.records import RESULT, Record
from bot.table.services import Services


async def current_technique(
    services: Services, caller: Caller, token: str, *, roller_too: bool = False
) -> Technique:
    async with services.database.reading() as store:
        row = await _editable_row(store, caller, token, roller_too=roller_too)
        return outcome_of(Record.of(row).result).technique


async def give_bonus(
    services: Services, caller: Caller, token: str, entered: Mapping[str, str]
) -> Record:
    """The form holds the totals, so that sending it twice adds nothing twice."""
    given = techniques.Bonus(
        _number(entered["extra_dice"], "extra_dice", 0, techniques.MAX_EXTRA_DICE),
        _number(entered["extra_damage"], "extra_damage", -MAX_EXTRA_DAMAGE, MAX_EXTRA_DAMAGE),
        one_line(entered["condition"]),
        _number(entered["rounds"], "rounds", 0, techniques.MAX_ROUNDS) or None,
    )
    return await _edit(
        services, caller, token, lambda old, rng: techniques.with_bonus(old, given, rng)
    )


async def give_area(
    services: Services, caller: Caller, token: str, spread: Spread, entered: Mapping[str, str]
) -> Record:
    difficulty = _number(entered.get("difficulty", ""), "difficulty", 1, techniques.MAX_DIFFICULTY)
    area = techniques.area_of(spread, entered.get("save", ""), difficulty)
    named = techniques.parse_targets(entered["targets"])
    return await _edit(
        services, caller, token, lambda old, rng: techniques.with_area(old, area, named, rng)
    )


async def remove_area(services: Services, caller: Caller, token: str) -> Record:
    return await _edit(services, caller, token, lambda old, _: techniques.without_area(old))


async def allow(services: Services, caller: Caller, token: str) -> Record:
    return await _edit(services, caller, token, lambda old, _: replace(old, opening=Opening.GM))


async def give_opening(services: Services, caller: Caller, token: str, opening: Opening) -> Record:
    """The roller may state one, as with the command's option."""
    return await _edit(
        services, caller, token, lambda old, _: replace(old, opening=opening), roller_too=True
    )


async def _edit(
    services: Services,
    caller: Caller,
    token: str,
    step: Callable[[Technique, dice.Dice], Technique],
    *,
    roller_too: bool = False,
) -> Record:
    async with changing(services, caller) as change:
        row = await _editable_row(change.store, caller, token, roller_too=roller_too)
        record = Record.of(row)
        before = outcome_of(record.result)
        after = step(before.technique, change.dice)
        if not (record.is_secret and record.roller_id == caller.id):
            # Taking out a name that a player had guessed would confirm it.
            new = {each.name for each in after.targets} - {e.name for e in before.technique.targets}
            techniques.refuse_hidden(new, await damage.hidden_names(services, change.store, caller))
        is_gm = caller.id in await game_masters.of(change.store, caller.place)
        after = _credited(before.technique, after, is_gm)
        outcome = techniques.Outcome(after, before.has_tracker, amended=True)
        result = result_of(outcome, record.result.request.label, record.result.character)
        row.result = RESULT.dump(result)
    return replace(record, result=result)


def _credited(before: Technique, after: Technique, is_gm: bool) -> Technique:
    """What has changed is the word of whoever changed it."""
    old, new = before.bonus, after.bonus
    if (old.extra_dice, old.extra_damage) != (new.extra_dice, new.extra_damage):
        after = replace(after, extras_by_gm=is_gm)
    if after.opening_in_force is not before.opening_in_force:
        after = replace(after, opening_by_player=not is_gm)
    return after


async def _editable_row(store: Store, caller: Caller, token: str, *, roller_too: bool) -> RollRow:
    """By a GM who may see it. Where there is none, by its roller."""
    record = Record.of(row := await rolls.stored(store, token))
    gms = [gm for gm in await game_masters.of(store, caller.place) if record.seen_by(gm)]
    editors = [*gms, record.roller_id] if roller_too or not gms else gms
    if caller.id not in editors or not record.seen_by(caller.id):
        raise Refusal("gm-only")
    return row


def _number(typed: str, name: str, lowest: int, highest: int) -> int:
    return whole_number(name, plain_sign(typed), lowest, highest) if typed.strip() else 0
