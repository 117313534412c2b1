"""A character at a glance."""

from collections.abc import Iterable, Sequence

from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Style
from bot.core.text import Text, Words, bold, join
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.growth import path_words
from bot.games.solar.rules.terms import GIFTS, ORIGINS, PATHS, POOLS, Pool, skill_words
from bot.games.solar.rules.traits import Effect, Gift, LedgerEntry

GUIDE = Action("solar.guide")
SPEND = Action("solar.spend")
AWARDS = Action("solar.awards")
ICONS = {Pool.VIGOR: Markup("💪"), Pool.INSTINCT: Markup("🐾"), Pool.REASON: Markup("🧠")}
_A_LINE = 6


def summary(character: Character) -> list[Words]:
    support = character.support
    found = [
        ORIGINS.words(character.origin),
        *(line for pool in Pool for line in _pool_lines(character, pool)),
        join(" ", (bold(Text("solar-heading.harm")), harm_track(character))),
        *_listed("effects", map(effect_words, character.effects)),
        *_listed("gifts", map(gift_words, character.gifts)),
        *_listed("paths", map(path_words, character.paths)),
        *_listed("barred", map(path_words, character.barred)),
        *_listed(
            "pending",
            (join(": ", (GIFTS.words(each.spell), each.about)) for each in character.pending),
        ),
        Text("solar-support-waiting", dice=signed(support.dice)) if support else None,
        experience(character),
        no_path_warning(character),
    ]
    return [line for line in found if line]


def buttons(sheet_id: int, character: Character) -> tuple[Button, ...]:
    if character == Character():
        return (Button(Text("solar-guide"), GUIDE(sheet_id), "🧭", Style.MAIN),)
    spend = Button(Text("solar-spend-xp"), SPEND(sheet_id), "📈")
    return (
        (Button(Text("solar-earn-xp"), AWARDS(sheet_id), "⭐"), spend)
        if character.paths
        else (spend,)
    )


def experience(character: Character) -> Words:
    share = Text("solar-gm-xp", xp=character.gm_xp) if character.gm_xp else None
    return join(" · ", (Text("solar-xp", xp=character.xp), share))


def no_path_warning(character: Character) -> Words | None:
    return Text("solar-no-path-left") if character.barred and not character.paths else None


def reserve(character: Character, pool: Pool) -> Words:
    points = character.pools[pool]
    return join(" ", (ICONS[pool], bold(pool.words), Markup(f"{points.left}/{points.size}")))


def points_left(character: Character) -> Words:
    return Markup(" ".join(f"{ICONS[pool]}{each.left}" for pool, each in character.pools.items()))


def harm_track(character: Character) -> Words:
    return Markup(
        " ".join(
            f"`{box}`{ICONS[pool] if pool else '▫️'}" for box, pool in enumerate(character.harm, 1)
        )
    )


def effect_words(effect: Effect) -> Words:
    return join(
        " ", (effect.name, Markup(f"{effect.value}{'+1' * effect.quality}"), ICONS[effect.pool])
    )


def gift_words(gift: Gift) -> Words:
    pool = join(" ", (Markup(gift.cost or ""), gift.pool.words)) if gift.pool else None
    details = join(", ", (gift.note, *map(skill_words, gift.skills), pool))
    return join(" ", (GIFTS.words(gift.name), join("", ("(", details, ")")) if details else None))


def ledger_line(entry: LedgerEntry) -> Words:
    words = {"skill": skill_words, "pool": POOLS.words, "gift": GIFTS.words}.get(
        entry.reason, PATHS.words
    )
    return join(
        " ",
        (
            Markup(f"`{entry.xp:+}`"),
            Text(f"solar-ledger.{entry.reason}", subject=words(entry.subject)),
        ),
    )


def signed(number: int) -> Markup:
    return Markup(f"{number:+}".replace("-", "−"))


def _pool_lines(character: Character, pool: Pool) -> list[Words]:
    skills = sorted(
        (each for each in character.usable_skills if each.pool is pool),
        key=lambda each: (each.passive, -each.rank),
    )
    ranked = [
        join(" ", (Markup("🛡️" * each.passive), skill_words(each.name), Markup(each.rank)))
        for each in skills
    ]
    return [reserve(character, pool), *_lines(ranked)]


def _listed(heading: str, items: Iterable[Words]) -> list[Words]:
    first, *others = _lines(list(items)) or [""]
    return [join(" ", (bold(Text(f"solar-heading.{heading}")), first)), *others] if first else []


def _lines(items: Sequence[Words]) -> list[Words]:
    return [join(" · ", items[start : start + _A_LINE]) for start in range(0, len(items), _A_LINE)]
