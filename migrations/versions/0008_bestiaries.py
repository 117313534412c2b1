"""Which sheets are in their owner's bestiary"""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column(
        "sheets", sa.Column("in_bestiary", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.drop_index("ix_sheets_owner_id", "sheets")
    op.create_index(
        "ix_sheets_owner_id_in_bestiary_scope_id", "sheets", ["owner_id", "in_bestiary", "scope_id"]
    )
