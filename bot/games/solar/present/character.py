"""A character in words: its summary, its menus, and its fields in the reader's language."""

from collections.abc import Iterable, Sequence

from bot.chat.present.sheets import CANCEL
from bot.core.formats import fingerprint
from bot.core.markdown import Markup
from bot.core.paging import page_of_lines
from bot.core.reply import Action, Button, Card, Choice, Menu, Reply, Style, in_menus
from bot.core.text import Joined, Text, Words, bold, join, lines, signed
from bot.games.solar.rules import sheet_fields
from bot.games.solar.rules.advancement import TURNING_XP, path_words
from bot.games.solar.rules.character import Character, Effect, Gift, LedgerEntry, Path
from bot.games.solar.rules.sheet_fields import QUALITY
from bot.games.solar.rules.terms import (
    GIFTS,
    HEADINGS,
    ORIGINS,
    PATHS,
    POOLS,
    Pool,
    listed_pool,
    skill_words,
    slug,
)

GUIDE = Action("solar.guide")
SPEND = Action("solar.spend")
AWARDS = Action("solar.awards")
ICONS = {Pool.VIGOR: Markup("💪"), Pool.INSTINCT: Markup("🐾"), Pool.REASON: Markup("🧠")}
KEEP = Action("solar.keep")
EARN = Action("solar.earn")
LEDGER = Action("solar.ledger")
RESOLVE = Action("solar.resolve")
RECOVER = Action("solar.recover")
TURN = Action("solar.turn")
TURN_AWAY = 0
_ITEMS_PER_LINE = 6


def summary(character: Character) -> list[Words]:
    found = [
        ORIGINS.words(character.origin),
        *(line for pool in Pool for line in _pool_lines(character, pool)),
        *_listed("gifts", map(gift_words, character.gifts)),
        *_listed("paths", map(path_words, character.paths)),
        *_listed("barred", map(path_words, character.barred)),
        *_state_lines(character),
    ]
    return [line for line in found if line]


def status(character: Character) -> list[Words]:
    """Without the skills, which a panel has as its controls."""
    return [*(pool_points(character, pool) for pool in Pool), *_state_lines(character)]


def _state_lines(character: Character) -> list[Words]:
    support = character.support
    pending = (join(": ", (GIFTS.words(each.spell), each.about)) for each in character.pending)
    found = [
        join(" ", (bold(Text("solar-heading.harm")), harm_track(character))),
        *_healing_paid(character),
        *_listed("effects", map(effect_words, character.effects)),
        *_listed("pending", pending),
        Text("solar-support-waiting", dice=signed(support.dice)) if support else None,
        experience(character),
        no_path_warning(character),
    ]
    return [line for line in found if line]


def _pool_lines(character: Character, pool: Pool) -> list[Words]:
    ranked = [
        join(" ", (Markup("🛡️" * each.passive), skill_words(each.name), Markup(each.rank)))
        for each in character.ranked_skills
        if each.pool is pool
    ]
    return [pool_points(character, pool), *_lines(ranked)]


def _lines(items: Sequence[Words]) -> list[Words]:
    return [
        join(" · ", items[start : start + _ITEMS_PER_LINE])
        for start in range(0, len(items), _ITEMS_PER_LINE)
    ]


def _listed(heading: str, items: Iterable[Words]) -> list[Words]:
    first, *others = _lines(list(items)) or [""]
    return [join(" ", (bold(Text(f"solar-heading.{heading}")), first)), *others] if first else []


def buttons(sheet_id: int, character: Character) -> tuple[Button, ...]:
    if character == Character():
        return (Button(Text("solar-guide"), GUIDE(sheet_id), "🧭", Style.MAIN),)
    spend = Button(Text("solar-spend-xp"), SPEND(sheet_id), "📈")
    earn = Button(Text("solar-earn-xp"), AWARDS(sheet_id), "⭐")
    return (earn, spend) if character.paths else (spend,)


def recover_button(state: str) -> Button:
    return Button(Text("solar-recover"), RECOVER(state), "🩹")


def _healing_paid(character: Character) -> list[Words]:
    return [
        Text("solar-heal-paid", box=box, paid=min(paid, box))
        for box, paid in enumerate(character.mended, 1)
        if paid and character.harm[box - 1]
    ]


def experience(character: Character) -> Words:
    share = Text("solar-gm-xp", xp=character.gm_xp) if character.gm_xp else None
    return join(" · ", (Text("solar-xp", xp=character.xp), share))


def no_path_warning(character: Character) -> Words | None:
    return Text("solar-no-path-left") if character.barred and not character.paths else None


def pool_points(character: Character, pool: Pool) -> Words:
    points = character.pools[pool]
    return join(" ", (ICONS[pool], bold(pool.words), Markup(f"{points.left}/{points.size}")))


def points_left(character: Character) -> Words:
    return Markup(" ".join(f"{ICONS[pool]}{each.left}" for pool, each in character.pools.items()))


def harm_track(character: Character) -> Words:
    icons = (ICONS[pool] if pool else "▫️" for pool in character.harm)
    return Markup(" ".join(f"`{box}`{icon}" for box, icon in enumerate(icons, 1)))


def effect_words(effect: Effect) -> Words:
    value = Markup(f"{effect.value}{QUALITY * effect.quality}")
    return join(" ", (effect.name, value, ICONS[effect.pool]))


def gift_words(gift: Gift) -> Words:
    pool = join(" ", (Markup(gift.cost or ""), gift.pool.words)) if gift.pool else None
    details = join(", ", (gift.note, *map(skill_words, gift.skills), pool))
    return join(" ", (GIFTS.words(gift.name), join("", ("(", details, ")")) if details else None))


def keep_menu(action: str, character: Character) -> tuple[Menu, ...]:
    if not character.fading:
        return ()
    choices = tuple(
        Choice(effect_words(each), each.name, _price_to_keep(character, each))
        for each in character.fading
    )
    return (Menu(Text("solar-keep"), action, choices),)


def _price_to_keep(character: Character, effect: Effect) -> Words:
    if effect.pool in character.kept_free:
        return Text("solar-free")
    return Text("solar-keep-price", pool=effect.pool.words)


def awards(sheet_id: int, name: str, character: Character) -> Reply:
    """The menu is for the paths as they are now, so that a second pick cannot pay twice."""
    choices = [
        _award(at, path, xp)
        for at, path in enumerate(character.paths)
        for xp in (*path.awards, TURN_AWAY)
    ]
    digest = paths_digest(character)
    menus = tuple(
        Menu(Text("solar-choose"), EARN(sheet_id, digest, start), some)
        for start, some in in_menus(choices)
    )
    return Reply(Text("solar-what-happened", name=name), rows=menus, private=True)


def paths_digest(character: Character) -> str:
    return fingerprint(character.paths, len(character.ledger))


def turning(sheet_id: int, name: str, character: Character, path: Path) -> Reply:
    """Asks before a path is barred for good."""
    action = TURN(sheet_id, paths_digest(character), character.paths.index(path))
    buttons = (
        Button(Text("solar-turn.confirm"), action, style=Style.DANGER),
        Button(Text("cancel"), CANCEL()),
    )
    asked = Text("solar-turn", name=name, path=path_words(path), xp=TURNING_XP)
    return Reply(asked, rows=(buttons,), private=True)


def _award(at: int, path: Path, xp: int) -> Choice:
    gain = Text("solar-price", xp=xp) if xp else Text("solar-turn-away", xp=TURNING_XP)
    return Choice(join(": ", (path_words(path), gain)), f"{at}|{xp}", award_description(path, xp))


def award_description(path: Path, xp: int) -> Words | None:
    return Text(f"solar-award.{slug(path.name)}-{xp or 'turn'}") if path.name in PATHS else None


def ledger(sheet_id: int, name: str, character: Character, number: int) -> Reply:
    page = page_of_lines([_ledger_line(each) for each in reversed(character.ledger)], number)
    card = Card(lines(experience(character), *page.items), name, footer=page.caption)
    return Reply(card=card, rows=(page.buttons(lambda to: LEDGER(sheet_id, to)),), private=True)


def _ledger_line(entry: LedgerEntry) -> Words:
    by_reason = {"skill": skill_words, "pool": POOLS.words, "gift": GIFTS.words}
    subject = by_reason.get(entry.reason, PATHS.words)(entry.subject)
    reason = Text(f"solar-ledger.{entry.reason}", subject=subject)
    return join(" ", (Markup(f"`{entry.xp:+}`"), reason))


def resolve_button(sheet_id: int, digest: str) -> tuple[Button, ...]:
    return (Button(Text("solar-roll-now"), RESOLVE(sheet_id, digest), "🎲"),)


def worded(character: Character) -> dict[str, tuple[Words, Words]]:
    """By the English name under which `sheet_fields.fields` has each."""
    names = {
        **{each.name: skill_words(each.name) for each in character.skills},
        **{pool.title(): pool.words for pool in Pool},
        **{each: HEADINGS.words(each) for each in HEADINGS},
    }
    values = _values(character)
    return {
        name: (names[name], values.get(name, value))
        for name, value in sheet_fields.fields(character).items()
    }


def _values(character: Character) -> dict[str, Words]:
    custom = (each for each in character.skills if not listed_pool(each.name))
    harm = (_in_pool(box, pool) for box, pool in character.marks.items())
    return {
        **{each.name: _in_pool(each.rank, each.pool) for each in custom},
        "Origin": ORIGINS.words(character.origin),
        "Harm": join("; ", harm),
        "Gifts": join("; ", map(_gift, character.gifts)),
        "Paths": join("; ", map(_path, character.paths)),
        "Effects": join("; ", map(_effect, character.effects)),
    }


def _in_pool(number: int, pool: Pool) -> Words:
    return join(" ", (Markup(number), pool.words))


def _gift(gift: Gift) -> Words:
    skills, pool = map(skill_words, gift.skills), gift.pool.words if gift.pool else None
    return _detailed(GIFTS.words(gift.name), gift.note, *skills, pool, str(gift.cost or ""))


def _detailed(name: Words, *details: Words | None) -> Words:
    listed = join(", ", details)
    return Joined("", (name, Markup(" ("), listed, Markup(")"))) if listed else name


def _path(path: Path) -> Words:
    return _detailed(PATHS.words(path.name), path.note, *map(str, path.custom_awards))


def _effect(effect: Effect) -> Words:
    return _detailed(effect.name, str(effect.value), effect.pool.words, QUALITY * effect.quality)
