"""The queries of all tables, gathered for one transaction."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import insert
from sqlalchemy.ext.asyncio import AsyncSession

from bot.storage.base import Columns, Parameters, Query, Row
from bot.storage.bookkeeping import ApplicationQueries, LoginQueries, MembershipQueries
from bot.storage.campaigns import CampaignQueries
from bot.storage.channels import ChannelQueries
from bot.storage.documents import DocumentQueries
from bot.storage.expiry import ExpiryQueries
from bot.storage.macros import MacroQueries
from bot.storage.matches import ChangeQueries, MatchQueries
from bot.storage.personal import PersonalQueries
from bot.storage.recaps import RecapQueries
from bot.storage.rolls import RollQueries
from bot.storage.sheets import SheetQueries

BOOKKEEPING = {"applications", "logins", "memberships"}
"""The tables that a bot fills by itself. They hold nothing that anyone has played or chosen."""


class Store:
    """One transaction. Changes to the rows that it hands out are saved when it commits."""

    def __init__(self, session: AsyncSession) -> None:
        self._session = session
        self.applications = ApplicationQueries(session)
        self.campaigns = CampaignQueries(session)
        self.channels = ChannelQueries(session)
        self.changes = ChangeQueries(session)
        self.documents = DocumentQueries(session)
        self.expiry = ExpiryQueries(session)
        self.logins = LoginQueries(session)
        self.macros = MacroQueries(session)
        self.matches = MatchQueries(session)
        self.memberships = MembershipQueries(session)
        self.personal = PersonalQueries(session)
        self.recaps = RecapQueries(session)
        self.rolls = RollQueries(session)
        self.sheets = SheetQueries(session)

    async def fetch(self, query: Query, parameters: Parameters) -> Sequence[Sequence[Any]]:
        return (await (await self._session.connection()).execute(query, parameters)).all()

    def add(self, row: Row) -> None:
        self._session.add(row)

    async def add_many(self, table: type[Row], rows: Sequence[Columns]) -> None:
        """In one statement. The session would send SQLite one for each, to learn their ids."""
        if rows:
            await (await self._session.connection()).execute(insert(table), rows)

    async def insert(self, *rows: Row) -> None:
        """Add rows now, so that they have their ids."""
        self._session.add_all(rows)
        await self._session.flush()

    async def put(self, row: Row) -> None:
        """Add a row, or replace the one with its primary key."""
        await self._session.merge(row)

    async def delete(self, row: Row) -> None:
        await self._session.delete(row)
        await self._session.flush()
