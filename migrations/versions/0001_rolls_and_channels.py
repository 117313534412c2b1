"""Rolls and channels"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "applications",
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("commands_digest", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_applications")),
    )
    op.create_table(
        "channel_settings",
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("channel_id", "name", name=op.f("pk_channel_settings")),
    )
    with op.batch_alter_table("channel_settings") as batch_op:
        batch_op.create_index(
            batch_op.f("ix_channel_settings_guild_id"), ["guild_id"], unique=False
        )

    op.create_table(
        "game_masters",
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("wants_copies", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("channel_id", "user_id", name=op.f("pk_game_masters")),
    )
    with op.batch_alter_table("game_masters") as batch_op:
        batch_op.create_index(batch_op.f("ix_game_masters_guild_id"), ["guild_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_game_masters_user_id"), ["user_id"], unique=False)

    op.create_table(
        "rolls",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("token", sa.Text(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=True),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("user_name", sa.Text(), nullable=False),
        sa.Column("visibility", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("result", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("revealed_at", sa.DateTime(), nullable=True),
        sa.CheckConstraint(
            "visibility IN ('public', 'gm', 'blind', 'self')", name=op.f("ck_rolls_visibility")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_rolls")),
        sa.UniqueConstraint("token", name=op.f("uq_rolls_token")),
    )
    with op.batch_alter_table("rolls") as batch_op:
        batch_op.create_index(
            batch_op.f("ix_rolls_channel_id_id"), ["channel_id", "id"], unique=False
        )
        batch_op.create_index(batch_op.f("ix_rolls_guild_id"), ["guild_id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_rolls_user_id_channel_id_id"),
            ["user_id", "channel_id", "id"],
            unique=False,
        )

    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("gm_role_id", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_servers")),
    )
    op.create_table(
        "roll_viewers",
        sa.Column("roll_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["roll_id"], ["rolls.id"], name=op.f("fk_roll_viewers_roll_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("roll_id", "user_id", name=op.f("pk_roll_viewers")),
    )
    with op.batch_alter_table("roll_viewers") as batch_op:
        batch_op.create_index(batch_op.f("ix_roll_viewers_user_id"), ["user_id"], unique=False)
