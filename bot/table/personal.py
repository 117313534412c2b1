"""The removal of a person's own data, which leaves the others' matches playable."""

from bot.storage.matches import MatchRow
from bot.storage.personal import Traces
from bot.storage.store import Store
from bot.table import matches
from bot.table.context import Table


async def erase(table: Table, user_id: int) -> None:
    """The search is too slow to hold others up for, so a second finds what came in meanwhile."""
    await _erase(table, user_id, await _traces(table, user_id))
    if late := await _traces(table, user_id):
        await _erase(table, user_id, late)


async def _traces(table: Table, user_id: int) -> Traces:
    async with table.database.reading() as store:
        return await store.personal.traces(user_id)


async def _erase(table: Table, user_id: int, traces: Traces) -> None:
    async with table.database.writing() as store:
        for match_id in sorted({*traces.match_ids, *await store.personal.moved_in(user_id)}):
            if row := await store.matches.get(match_id):
                await _leave(table, store, row, user_id)
        await store.personal.erase(user_id, traces.change_ids)


async def _leave(table: Table, store: Store, row: MatchRow, user_id: int) -> None:
    kind = table.games.matches[row.kind]
    before = kind.format.load(row.state)
    state = None if row.ended_at else kind.without(before, user_id, table.dice)
    # Someone must be able to end it, even where there is no GM.
    others = [*sorted(kind.seated(state)), *await store.personal.movers(row.id)] if state else []
    starter_id = next((each for each in (row.starter_id, *others) if each != user_id), None)
    if state is None or starter_id is None:
        await store.delete(row)
        return
    row.state, row.starter_id = kind.format.dump(state), starter_id
    if kind.prompt(state) != kind.prompt(before):
        row.stamp = matches.new_stamp()
    row.nudged_at = None
    await store.personal.forget_moves(row.id)
