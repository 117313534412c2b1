"""An attack's panel, and the questions that an attack leaves open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.core.actor import Actor
from bot.core.damage import SheetAttack
from bot.core.formats import fingerprint
from bot.core.markdown import Markup, mention, shorten
from bot.core.paging import page_of
from bot.core.reply import MAX_CHOICES, Action, Button, Choice, Field, Form, Menu, Reply, Style
from bot.core.text import Text, Words, bold, join, lines
from bot.dice import damage
from bot.games.initiative.present.fighters import damage_text, fighter_state
from bot.games.initiative.rules.fight import Ask, Fight, Fighter, Question
from bot.games.initiative.rules.melee import DEFENCE_OPTIONS, MOST_ON_ONE
from bot.games.initiative.rules.moves import NO, YES
from bot.table.match_kind import Match
from bot.table.sheets.attacks import line

OPEN = Action("init.attack")
PANEL = Action("init.attack-panel")
"""Its last argument only tells apart two buttons that lead to the same panel."""
WEAPON = Action("init.attack-weapon")
TARGET = Action("init.attack-target")
ANSWER = Action("init.answer")
DEFENCE = Action("init.defence")
TYPED_DEFENCE = Action("init.defence-form")
OTHER = "other"
PLAIN = "-"
"""In place of an option."""
_AS_BUTTONS = 5
_ROWS_FOR_ASKS = 4
_NAME = 30


@dataclass(frozen=True)
class Panel:
    """What has been picked so far. Names go into buttons as fingerprints, since ids have gaps."""

    ticket: str
    attacker: Fighter
    attack: SheetAttack
    option: str = PLAIN
    page: int = 0

    @property
    def state(self) -> tuple[str, str, str, str, int]:
        marks = fingerprint(self.attacker.name), fingerprint(self.attack.name)
        return self.ticket, *marks, self.option, self.page


def attacks_of(match: Match[Fight], fighter: Fighter) -> Sequence[SheetAttack]:
    sheet = match.sheets.get(fighter.source_id or 0)
    return sheet.content.attacks if sheet and fighter.may_use(sheet.owner_id) else ()


def panel(match: Match[Fight], viewer: Actor, picked: Panel, options: Mapping[str, Words]) -> Reply:
    """Choosing a target makes the attack."""
    attacker, attack, attacks = picked.attacker, picked.attack, attacks_of(match, picked.attacker)
    switches = tuple(
        Button(
            name,
            PANEL(*replace(picked, option=PLAIN if id == picked.option else id).state, id),
            style=_style(id == picked.option),
        )
        for id, name in options.items()
        if attack.to_hit
    )
    page = page_of(_targets(match.state, viewer, picked), picked.page, MAX_CHOICES)
    choices = tuple(Choice(e.name, e.name, fighter_state(e, viewer) or None) for e in page.items)
    most = MAX_CHOICES if not attack.to_hit else MOST_ON_ONE if picked.option == "grupp" else 1
    prompt = Text("attack-pick.several" if most > 1 else "attack-pick.one")
    targets = Menu(prompt, TARGET(*picked.state), choices, min(most, len(choices)))
    turning = page.buttons(lambda to: PANEL(*replace(picked, page=to).state, "page"))
    text = lines(join(" ", (Markup("⚔️"), bold(attacker.name))), line(attack))
    rows = (_weapons(picked, attacks), switches, targets if choices else (), turning)
    return Reply(text, rows=rows, private=True)


def open_questions(match: Match[Fight]) -> Reply:
    """The newest open questions, as many as there is room for."""
    batches = [[*run] for _, run in groupby(match.state.asks, lambda ask: ask.id)]
    shown = batches[-_ROWS_FOR_ASKS:]
    parts = [_question(match, batch, in_full=len(shown) <= _ROWS_FOR_ASKS // 2) for batch in shown]
    return Reply(
        lines(*(each.text for each in parts)),
        rows=tuple(row for each in parts for row in each.rows),
        ping=tuple(dict.fromkeys(user for each in parts for user in each.ping)),
    )


def defence_form(ticket: str, ask_id: int) -> Form:
    field = Field("value", Text("eon-defence-value"), hint=Text("eon-defence-value.hint"))
    return Form(Text("eon-defence-value.title"), TYPED_DEFENCE(ticket, ask_id), (field,))


def _weapons(picked: Panel, attacks: Sequence[SheetAttack]) -> tuple[Button, ...] | Menu:
    if len(attacks) > _AS_BUTTONS:
        choices = (
            Choice(e.name, fingerprint(e.name), e.damage, e == picked.attack) for e in attacks
        )
        return Menu(Text("attack-pick.weapon"), WEAPON(*picked.state[:2]), tuple(choices))
    return tuple(
        Button(
            each.name,
            PANEL(*replace(picked, attack=each, option=PLAIN, page=0).state, "weapon"),
            style=_style(each == picked.attack),
        )
        for each in attacks
        if attacks[1:]
    )


def _targets(fight: Fight, viewer: Actor, picked: Panel) -> list[Fighter]:
    """For healing, its own side comes first. Else those whom it is fighting, then their side."""
    attacker, heals = picked.attacker, damage.heals(picked.attack.damage)
    own = None if heals else fight.sub_fight(attacker.id)
    engaged = own.opposite(attacker.id) if own else ()
    return sorted(
        (each for each in fight.order(viewer) if each.is_a_target(heals=heals)),
        key=lambda e: (e.id not in engaged, (e.npc == attacker.npc) != heals, e == attacker, e.id),
    )


def _style(chosen: bool) -> Style:
    return Style.MAIN if chosen else Style.PLAIN


def _question(match: Match[Fight], batch: Sequence[Ask], *, in_full: bool) -> Reply:
    ask, fighter = batch[0], match.state.fighter(batch[0].fighter_id)
    name, user = _short_name(match, fighter.id), mention(fighter.owner_id)

    def buttons(yes: Words, emoji: str) -> tuple[Button, ...]:
        no = Button(Text(f"init-decline.{ask.question}"), ANSWER(match.ticket, ask.id, NO))
        return Button(yes, ANSWER(match.ticket, ask.id, YES), emoji, Style.MAIN), no

    match ask.question:
        case Question.APPROVAL:
            hits = [
                join(" ", (_short_name(match, e.fighter_id), damage_text(e.blow)))
                for e in batch[:3]
            ]
            what = join(", ", (*hits, Markup("…") if batch[3:] else None))
            text = Text("init-ask.approval", what=what, user=user if fighter.npc else "")
            rows = buttons(Text("damage-apply"), "🩸")
            return Reply(text, rows=(rows,), ping=(fighter.owner_id,) * fighter.npc)
        case Question.SAVE:
            text = Text("init-ask.save", name=name, user=user, condition=ask.text, dc=ask.number)
            rows = buttons(Text("init-answer.save", name=name), "🎲")
            return Reply(text, rows=(rows,), ping=(fighter.owner_id,))
        case Question.DAMAGE:
            target = _short_name(match, ask.other_id)
            rows = buttons(Text("init-answer.damage", name=name, target=target), "🩸")
            return Reply(rows=(rows,))
        case Question.DEFENCE:
            text = Text("init-ask.defence", name=name, user=user, total=ask.number)
            return Reply(text, rows=_defences(match, ask, name, in_full), ping=(fighter.owner_id,))


def _short_name(match: Match[Fight], fighter_id: int) -> str:
    return shorten(match.state.fighter(fighter_id).name, _NAME)


def _defences(
    match: Match[Fight], ask: Ask, name: str, in_full: bool
) -> tuple[tuple[Button, ...] | Menu, ...]:
    choices = [
        Choice(
            join(" · ", (each, option and Text(f"eon-option.{option}"))), f"{at} {option}".strip()
        )
        for at, each in enumerate(ask.choices)
        for option in ("", *DEFENCE_OPTIONS)
    ]
    choices += [Choice(Text("eon-defence.other"), OTHER), Choice(Text("eon-defence.none"), NO)]
    menu = Menu(Text("eon-defence", name=name), DEFENCE(match.ticket, ask.id), tuple(choices))
    quick = tuple(
        Button(shorten(each, _NAME), ANSWER(match.ticket, ask.id, at), "🛡️", Style.MAIN)
        for at, each in enumerate(ask.choices[:3])
    )
    return (quick, menu) if in_full else (menu,)
