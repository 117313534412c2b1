"""A declaration in words."""

from bot.core.text import Text, Words, join
from bot.games.solar.rules.conflict import legality
from bot.games.solar.rules.conflict.state import Conflict, Party, Stage
from bot.games.solar.rules.terms import GIFTS, skill_words

_NAMED = 5


def in_words(conflict: Conflict, party: Party) -> Words:
    declaration, attempt = party.declaration, party.declaration.attempt
    names = [
        conflict.party(each).name
        for each in declaration.targets
        if any(p.id == each for p in conflict.parties)
    ]
    targets = join(", ", (*names[:_NAMED], "…" if names[_NAMED:] else None)) or "…"
    action = (
        Text(f"solar-declares.{declaration.action}", targets=targets)
        if conflict.stage is Stage.EXTENDED
        else None
    )
    return join(
        " · ",
        (
            action,
            join(": ", (skill_words(attempt.skill), GIFTS.words(declaration.spell))),
            Text("solar-extra.spend") if attempt.spend else None,
            Text("solar-extra.pool", pool=attempt.pool.words) if attempt.pool else None,
            attempt.effect,
            GIFTS.words("Specialty") if attempt.specialty else None,
            GIFTS.words("Synergy") if attempt.synergy else None,
            GIFTS.words("Whirlwind") if declaration.whirlwind or names[1:] else None,
            _surprise(conflict, party),
            Text("solar-extra.bonus", count=attempt.bonus) if attempt.bonus else None,
            Text("solar-extra.penalty", count=attempt.penalty) if attempt.penalty else None,
        ),
    )


def _surprise(conflict: Conflict, party: Party) -> Words | None:
    if (pool := party.declaration.surprise) is None:
        return None
    victim = legality.surprised(conflict, party)
    return join(
        " → ", (Text("solar-extra.surprise", pool=pool.words), victim.name if victim else None)
    )
