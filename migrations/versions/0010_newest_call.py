"""The message that holds a match's controls"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("matches", sa.Column("call_id", sa.BigInteger(), nullable=True))
    op.add_column("matches", sa.Column("call_move", sa.Text(), nullable=True))
