"""`/check` in the channel's game, and the follow-ups of a ruleset's check."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bot.core.names import Glossary, UnknownName, name_key
from bot.core.refusal import Refusal
from bot.core.text import Words
from bot.dice.scanner import fold
from bot.rulesets import Library, Ruleset, Verdict, commands
from bot.rulesets.inputs import Invocation
from bot.rulesets.rolling import Candidate, Rolled, chosen_among, resumed
from bot.rulesets.sheets import amounts
from bot.table import notation, rolls, rulesets
from bot.table.caller import Caller
from bot.table.changes import Change, changing
from bot.table.checks import RULESET, rolled_in
from bot.table.records import RESULT, Record, Request, Result, Visibility
from bot.table.services import Services
from bot.table.sheets import counters, lookup
from bot.table.sheets.sheet_rolls import Listed, SheetRolls

MAX_PICKS = 25
_A_VALUE = re.compile(r"\s*[-+−0-9@(]")
_REPEATS = re.compile("^[0-9]+ *# *")


@dataclass(frozen=True)
class Choices:
    """What `/check` can roll in a channel."""

    library: Library
    game: Ruleset | None
    rolls: Sequence[tuple[Listed, str]] = ()
    """What the active sheet can roll, with any value."""
    presets: SheetRolls | None = None


@dataclass(frozen=True)
class Picking:
    """A follow-up that waits for its roller to choose dice."""

    name: Words
    most: int
    dice: Sequence[tuple[int, Words]]
    """With their places among the candidates. No more of one face than can be picked."""


async def choices(services: Services, caller: Caller) -> Choices:
    library = await rulesets.library(services, caller)
    game = await rulesets.channel_game(services, caller, library)
    async with services.database.reading() as store:
        sheet = await lookup.active(store, caller)
    if sheet is None:
        return Choices(library, game)
    presets = await rulesets.rolls_of(services, caller, sheet)
    values = counters.notation_of(presets.kind, sheet.content)
    listed = [(each, values.get(name_key(each.text), "")) for each in presets.listed()]
    return Choices(library, game or presets.game, listed, presets)


async def request_for(services: Services, caller: Caller, what: str, options: str) -> Request:
    """`what` is one of the game's checks, a field, a number, or a check of any game."""
    known, what = await choices(services, caller), what.strip()
    is_a_check = known.library.named_at(_REPEATS.sub("", fold(what)), 0)
    own = {name: each.text for each, _ in known.rolls for name in each.spellings}
    if game := known.game:
        checks = Glossary({id: [*each.keys.name.values()] for id, each in game.checks.items()})
        first, _, rest = what.partition(" ")
        bare = what.removeprefix("@").strip("{}")
        if bare not in (*own, *own.values()) and (check := checks.find(what)):
            return Request(f"{game.checks[check].address} {options}".strip())
        if known.presets and known.presets.named_at(bare, 0):
            return Request(f"{bare} {options}".strip())
        if check := checks.find(first):
            return Request(f"{game.checks[check].address} {rest} {options}".strip())
        if _A_VALUE.match(what) and not is_a_check:
            return Request(f"{game.default.address} {what} {options}".strip())
    if is_a_check:
        return Request(f"{what} {options}".strip())
    if game is None:
        raise Refusal("check-no-game")
    raise UnknownName("check-unknown-what", what, [*game.checks, *own])


async def incomplete(services: Services, caller: Caller, request: Request) -> Invocation | None:
    """The check, if it is the only roll and lacks an input."""
    context = await notation.context_for(services, caller, request.dice, request.sheet)
    with context.explaining():
        parts = commands.read(request.dice, context.meanings)
    match parts:
        case [Invocation(missing=[_, *_]) as asked]:
            return asked
    return None


async def follow_up(
    services: Services,
    caller: Caller,
    token: str,
    number: int,
    name: str,
    picks: Collection[int] | None = None,
) -> Record | Picking:
    """For the check with this number in a roll. It is used up in the new roll's transaction."""
    library = await rulesets.library(services, caller)
    async with changing(services, caller) as change:
        row = await rolls.stored(store := change.store, token)
        earlier = Record.of(row)
        rolled = _own_checks(earlier, caller)
        verdict = rolled[number].verdict
        if verdict is None or name not in (each.id for each in verdict.follow_ups):
            raise Refusal("follow-up-used")
        check = library.check_of(verdict)
        attempt, keys = resumed(check, rolled[number], name, services.dice)
        if keys.pick and picks is None:
            most = keys.pick(attempt.scope)
            if (offered := _worth_offering(attempt.candidates(keys), most))[1:]:
                return Picking(keys.words, most, [(at, attempt.shown(die)) for at, die in offered])
            picks = [1]
        later = attempt.followed(keys, chosen_among(attempt, keys, picks or ()))
        roll, judged = later.result(rolled[number].roll.label)
        verdicts = [each.verdict for each in rolled]
        verdicts[number] = replace(verdict, follow_ups=())
        row.result = RESULT.dump(replace(earlier.result, check=RULESET.of(tuple(verdicts))))
        asked = earlier.result.request
        request = asked if len(rolled) == 1 else Request(roll.notation, asked.label)
        result = replace(
            earlier.result, request=request, rolls=(roll,), check=RULESET.of((judged,))
        )
        costs = amounts(keys.cost, later.scope)
        result = await _paid_for(change, replace(result, counted=""), costs, verdict, earlier)
        # It shows some of the earlier dice, so it is for those who could see them.
        secrecy = (earlier.visibility, earlier.viewers) if earlier.is_secret else ()
        record = rolls.new_record(services, caller, result, *secrecy)
        store.add(record.row(caller.place))
    return record


async def _paid_for(
    change: Change, result: Result, costs: dict[str, int], first: Verdict, earlier: Record
) -> Result:
    """What the first outcome did to the sheet gives way to what the new one does."""
    row = await change.store.sheets.get(result.sheet_id)
    ((_, verdict),) = rolled_in(result)
    assert verdict
    changes = Counter(verdict.changes)
    changes.subtract(first.changes)
    if row and row.system == verdict.ruleset and (costs or any(changes.values())):
        visibility = earlier.visibility if earlier.is_secret else Visibility.PUBLIC
        return await rolls.counted(change, result, costs, changes, visibility)
    return result


def _own_checks(record: Record, caller: Caller) -> list[Rolled]:
    if record.roller_id != caller.id:
        raise Refusal("follow-up-not-yours")
    if not record.seen_by(caller.id):
        raise Refusal("roll-blind-to-you")
    return rolled_in(record.result)


def _worth_offering(dice: Sequence[Candidate], most: int) -> list[tuple[int, Candidate]]:
    """One of each face comes before a second of any, since a menu may not hold them all."""
    seen, ranked = Counter[tuple[str, int]](), []
    for place, die in enumerate(dice, 1):
        if (rank := seen[die.step, die.value]) < most:
            ranked.append((rank, place, die))
        seen[die.step, die.value] += 1
    return sorted((place, die) for _, place, die in sorted(ranked)[:MAX_PICKS])
