"""A fighter's moves in words: on a card, in a menu, and as the fields of a sheet."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from bot.chat.present.boards import private_page
from bot.core.markdown import Markup
from bot.core.reply import Action, Reply, Say
from bot.core.text import Text, Words, bold, join, lines, small
from bot.games.dbj.rules import parser
from bot.games.dbj.rules.duel import ActionKind, Declaration, Duelist
from bot.games.dbj.rules.fighter import (
    HOUSE,
    MOVEMENTS,
    Attack,
    Clause,
    Effect,
    Fighter,
    Modifier,
    Transformation,
    Verb,
)

MOVES = Action("dbj.moves")
FIGHTER_PAGE = Action("dbj.fighter-page")
ICONS = {
    ActionKind.MOVE: "👣",
    ActionKind.DASH: "💨",
    ActionKind.CONCENTRATE: "🧘",
    ActionKind.BARRIER: "🛡️",
    ActionKind.ATTACK: "👊",
    ActionKind.TRANSFORM: "🌟",
}
_WORD = re.compile("knock down|[a-z][a-z-]*")


def fighter_card(fighter: Fighter, number: int = 0, ticket: str = "", side: int = 0) -> Reply:
    """A fighter in a duel may be long enough for pages. The shipped ones are not."""
    entries = summary(fighter)
    if fighter.shipped:
        is_nappa = fighter == parser.DEFAULT_FIGHTER
        entries.append(small(Text("dbj-credit.nappa" if is_nappa else "dbj-credit.own")))
    return private_page(fighter.name, entries, number, lambda to: FIGHTER_PAGE(ticket, side, to))


def summary(fighter: Fighter) -> list[Words]:
    own = Duelist.entering(None, "", fighter, 0)
    modifiers = (
        join(" ", (Text(f"dbj-modifier.{each}"), bold(Markup(own[each])))) for each in Modifier
    )
    attacks = (Declaration(ActionKind.ATTACK, at) for at in range(len(fighter.attacks)))
    forms = (Declaration(ActionKind.TRANSFORM, at) for at in range(len(fighter.transformations)))
    return [
        join(" · ", (Markup(f"❤️ {own.life}"), *modifiers)),
        *(_move_text(own, action) for action in (*attacks, *forms)),
    ]


def _move_text(own: Duelist, action: Declaration) -> Words:
    fighter, is_attack = own.fighter, action.deed is ActionKind.ATTACK
    text = _attack_text(fighter.attacks[action.number]) if is_attack else None
    title = join(" ", (Markup(icon(fighter, action)), bold(action_name(fighter, action))))
    return lines(join(" · ", (title, action_facts(own, action))), small(text) if text else None)


def move_name(fighter: Fighter, move: Attack | Transformation) -> Words:
    return Text(f"dbj-move.{slug(move.name)}") if fighter.shipped else move.name


def slug(shipped_move: str) -> str:
    return re.sub("[^a-z]+", "-", shipped_move.lower())


def action_name(fighter: Fighter, action: Declaration) -> Words:
    match action.deed:
        case ActionKind.ATTACK:
            return move_name(fighter, fighter.attacks[action.number])
        case ActionKind.TRANSFORM:
            return move_name(fighter, fighter.transformations[action.number])
        case ActionKind.MOVE | ActionKind.DASH:
            way = "left" if action.number < 0 else "right"
            return Text(f"dbj-deed.{action.deed}-{way}", spaces=abs(action.number))
    return Text(f"dbj-deed.{action.deed}")


def declared_text(fighter: Fighter, action: Declaration) -> Words:
    return Text("dbj-declared", action=action_name(fighter, action))


def icon(fighter: Fighter, action: Declaration) -> str:
    is_super = action.deed is ActionKind.ATTACK and fighter.attacks[action.number].is_super
    return "💥" if is_super else ICONS[action.deed]


def action_facts(own: Duelist, action: Declaration) -> Words:
    match action.deed:
        case ActionKind.ATTACK:
            attack = own.fighter.attacks[action.number]
            return _attack_facts(attack, own.harm_of(attack))
        case ActionKind.TRANSFORM:
            return _form_facts(own.fighter.transformations[action.number])
        case ActionKind.BARRIER:
            about = Text("dbj-about.barrier", amount=own.barrier_strength)
            cooldown = Text("dbj-fact.cooldown", turns=HOUSE.barrier_cooldown)
            return join(" · ", (about, _cost(HOUSE.barrier_cost), cooldown))
        case ActionKind.DASH:
            return join(" · ", (Text("dbj-about.dash"), _cost(abs(action.number))))
    return Text(f"dbj-about.{action.deed}", amount=own[Modifier.SPIRIT])


def _attack_facts(attack: Attack, harm: int) -> Words:
    facts = (
        Text("dbj-fact.range", spaces=_span(*attack.reach)),
        Text("dbj-fact.speed", speed=attack.speed),
        Text("dbj-fact.damage", amount=harm),
        _cost(attack.ki, attack.fury),
        Text("dbj-fact.cooldown", turns=attack.cooldown) if attack.cooldown else None,
    )
    return join(" · ", facts)


def _form_facts(form: Transformation) -> Words:
    boosts = (
        join(" ", (Text(f"dbj-modifier.{each}"), f"+{amount}"))
        for each, amount in form.boosts.items()
    )
    return join(" · ", (join(", ", boosts), _cost(form.ki, form.fury)))


def _attack_text(attack: Attack) -> Words:
    standing = (
        Text("dbj-standing.roots") if attack.roots else None,
        Text("dbj-standing.dodges", speed=attack.dodges) if attack.dodges else None,
        Text("dbj-standing.immovable") if attack.immovable else None,
    )
    triggers = (
        join(": ", (Text(f"dbj-trigger.{trigger}"), join(", ", map(clause_text, clauses))))
        for trigger, clauses in attack.triggers.items()
    )
    return join(" · ", (*standing, *triggers))


def clause_text(each: Clause) -> Words:
    runs = [list(run) for _, run in groupby(each.options, lambda option: option.verb)]
    words = effect_text(runs[0][0], runs[0])
    for run in runs[1:]:
        words = Text("dbj-or", first=words, second=effect_text(run[0], run))
    return Text("dbj-overload", ki=each.overload, effect=words) if each.overload else words


def effect_text(first: Effect, run: Sequence[Effect] = ()) -> Words:
    amounts = "/".join(str(each.amount) for each in run or (first,))
    has_amount = first.verb in (*MOVEMENTS, Verb.COMBO)
    return join(" ", (Text(f"dbj-verb.{first.verb}"), amounts if has_amount else None))


def _cost(ki: int, fury: int = 0) -> Words:
    costs = {"fury": fury, "ki": ki}
    return join(" + ", (Text(f"dbj-fact.{name}", amount=n) for name, n in costs.items() if n))


def _span(least: int, most: int) -> str:
    return str(least) if least == most else f"{least}–{most}"


def shipped_fields(name: str, say: Say) -> dict[str, str]:
    """In the owner's language, since they read and edit fields as they are stored."""
    return {
        _shipped_field(field, say): _translated(text, say)
        for field, text in parser.SHIPPED_FIELDS[name].items()
    }


def attack_field(name: str, parts: Mapping[str, object], say: Say) -> tuple[str, str]:
    """`parts` are by their English words, in order. The standing text has none."""
    written = (
        f"{_translated(word, say)} {value}".strip()
        for word, value in parts.items()
        if value not in ("", 0)
    )
    return f"{_translated('attack', say).capitalize()} {name}", "; ".join(written)


def _shipped_field(field: str, say: Say) -> str:
    kind, move = parser.field_kind(field)
    name = say(Text(f"dbj-move.{slug(move)}")) if move else ""
    return f"{_translated(kind, say).capitalize()} {name}".strip()


def _translated(english: str, say: Say) -> str:
    return _WORD.sub(lambda found: say(parser.word_text(found[0].replace(" ", "-"))), english)
