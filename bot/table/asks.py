"""One roll that a GM asks of everyone, each with their own sheet."""

from dataclasses import dataclass

from bot import dice
from bot.core.refusal import Refusal
from bot.core.text import Text
from bot.storage.base import new_token
from bot.storage.rolls import AskRow
from bot.storage.store import Store
from bot.table import game_masters, notation, rolls
from bot.table.caller import Caller
from bot.table.changes import changing
from bot.table.records import Record, Request, Visibility
from bot.table.services import Services
from bot.table.sheets import lookup

MAX_ANSWERS = 30


@dataclass(frozen=True)
class Ask:
    """A GM's request for a roll, with the answers so far."""

    token: str
    asker_name: str
    dice: str
    label: str
    blind: bool
    answers: tuple[Record, ...] = ()


async def pose(services: Services, caller: Caller, request: Request, *, blind: bool) -> Ask:
    context = await notation.context_for(services, caller, request.dice)
    async with services.database.writing(*caller.owner_ids) as store:
        await _require_gm(store, caller)
        context.validate(request.dice)
        row = AskRow(
            token=new_token(),
            guild_id=caller.place.server(),
            channel_id=caller.place.channel_id,
            user_id=caller.id,
            user_name=caller.name,
            dice=request.dice,
            label=rolls.checked_label(request.label),
            blind=blind,
            dialect=context.names.dialect,
            created_at=services.clock(),
        )
        await store.insert(row)
        return await _ask(store, row)


async def answer(services: Services, caller: Caller, token: str) -> Record:
    async with services.database.reading() as store:
        ask = await _row(store, token)
        text, author_id, dialect = ask.dice, ask.user_id, ask.dialect
    context = await notation.context_for(
        services, caller, text, author_id=author_id, dialect=dialect
    )
    async with changing(services, caller) as change:
        ask = await _row(store := change.store, token)
        earlier = await store.rolls.answerers(ask.id)
        if caller.id in earlier:
            raise Refusal("ask-answered")
        if len(earlier) >= MAX_ANSWERS:
            raise Refusal("ask-full", limit=MAX_ANSWERS)
        visibility = Visibility.BLIND if ask.blind else Visibility.PUBLIC
        viewers = await rolls.audience(store, caller, visibility)
        try:
            result = rolls.rolled(services.dice, Request(ask.dice, ask.label), context)
        except dice.DiceError as error:
            # Its usual text quotes the dice, which in a blind roll may hold the difficulty.
            error.text = Text("ask-cannot-roll", reason=error.reason)
            raise
        if effects := rolls.effects_of(result, context, visibility):
            result = await rolls.counted(change, result, *effects, visibility)
        record = rolls.new_record(services, caller, result, visibility, viewers)
        row = record.row(caller.place)
        row.ask_id = ask.id
        store.add(row)
        if context.sheet:
            await lookup.note_use(store, caller, context.sheet)
    return record


async def remember_message(services: Services, caller: Caller, token: str, message_id: int) -> None:
    async with services.database.writing(*caller.owner_ids) as store:
        (await _row(store, token)).message_id = message_id


async def shown_in(services: Services, answer: Record) -> tuple[str, int] | None:
    """The token and the message of the blind request that a roll answers, if it answers one."""
    async with services.database.reading() as store:
        row = await store.rolls.ask_answered_by(answer.token)
        return (row.token, row.message_id) if row and row.message_id else None


async def read(services: Services, token: str) -> Ask:
    async with services.database.reading() as store:
        return await _ask(store, await _row(store, token))


async def view(services: Services, caller: Caller, token: str) -> Ask:
    async with services.database.reading() as store:
        await _require_gm(store, caller)
        return await _ask(store, await _row(store, token))


async def reveal(services: Services, caller: Caller, token: str) -> None:
    """Publish the answers so far that the caller may reveal."""
    async with services.database.writing(*caller.owner_ids) as store:
        if not caller.manages_server:
            await _require_gm(store, caller)
        gms = await game_masters.of(store, caller.place)
        answers = store.rolls.answers((await _row(store, token)).id)
        secret = [row async for row in answers if rolls.may_reveal(Record.of(row), caller, gms)]
        if not secret:
            raise Refusal("ask-nothing-to-reveal")
        for row in secret:
            row.revealed_at = services.clock()


async def _require_gm(store: Store, caller: Caller) -> None:
    if caller.id not in await game_masters.of(store, caller.place):
        raise Refusal("gm-only")


async def _row(store: Store, token: str) -> AskRow:
    if (row := await store.rolls.ask(token)) is None:
        raise Refusal("roll-forgotten")
    return row


async def _ask(store: Store, row: AskRow) -> Ask:
    answers = tuple([Record.of(each) async for each in store.rolls.answers(row.id)])
    return Ask(row.token, row.user_name, row.dice, row.label, row.blind, answers)
