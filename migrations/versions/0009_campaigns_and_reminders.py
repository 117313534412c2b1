"""Campaigns, what their recaps look up, and reminders of a turn"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "campaign_channels",
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("earlier_settings", sa.JSON(none_as_null=True), nullable=False),
        sa.PrimaryKeyConstraint("channel_id", name=op.f("pk_campaign_channels")),
    )
    op.create_index(
        op.f("ix_campaign_channels_guild_id_key"), "campaign_channels", ["guild_id", "key"]
    )
    op.add_column("game_masters", sa.Column("join_token", sa.Text(), nullable=True))
    op.add_column("rolls", sa.Column("move_token", sa.Text(), nullable=True))
    op.create_index(
        op.f("ix_changes_channel_id_created_at"), "changes", ["channel_id", "created_at"]
    )
    op.add_column("matches", sa.Column("parent_id", sa.BigInteger(), nullable=True))
    op.add_column("matches", sa.Column("called_at", sa.DateTime(), nullable=True))
    op.add_column("matches", sa.Column("remind_at", sa.DateTime(), nullable=True))
    op.add_column(
        "matches", sa.Column("reminders", sa.BigInteger(), server_default="0", nullable=False)
    )
    op.create_index(op.f("ix_matches_remind_at"), "matches", ["remind_at"])
