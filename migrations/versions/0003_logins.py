"""Logins"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "logins",
        sa.Column("shard", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("strikes", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("shard", name=op.f("pk_logins")),
    )
