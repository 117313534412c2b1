from sqlalchemy.orm import Mapped, mapped_column

from bot.storage.base import Queries, Row


class ApplicationRow(Row):
    """A Discord application that this database has served, and the commands it was last sent."""

    __tablename__ = "applications"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    commands_digest: Mapped[str]


class ApplicationQueries(Queries):
    async def commands_digest(self, application_id: int) -> str | None:
        application = await self._session.get(ApplicationRow, application_id)
        return application.commands_digest if application else None
