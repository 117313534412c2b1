"""The duelists as everyone may see them, and their picture with life, Ki and Fury."""

from dataclasses import dataclass

from bot.core.markdown import Markup
from bot.core.names import name_key
from bot.core.reply import Say
from bot.core.text import Text, Words, bold, join
from bot.drawing.canvas import BACKGROUND, FAINT, INK, PANEL, Canvas, Point
from bot.games.dbj.present import moves
from bot.games.dbj.rules.duel import BARRIER, BURST, SIDES, Duel, Duelist, Status
from bot.games.dbj.rules.fighter import HOUSE

BADGES = (Markup("🟠"), Markup("🟦"))
_WIDTH, _HEIGHT, _MARGIN = 720, 340, 18
_CELL = (_WIDTH - 2 * _MARGIN) / HOUSE.spaces
_HALF = (_WIDTH - 3 * _MARGIN) / 2
_FLOOR = 300
_TAG = 150
_GAUGE_NAME = 128
_COLOURS = ("#ff922b", "#4dabf7")
_LIFE, _KI, _FURY = "#2f9e44", "#66d9e8", "#ff6b6b"


@dataclass(frozen=True)
class DuelistView:
    """Built without the declaration, so that it cannot leak one."""

    name: Words
    player: Words
    label: Words
    space: int
    life: int
    full_life: int
    ki: int
    fury: int
    notes: tuple[Words, ...]
    cooldowns: Words


def duelist_view(duel: Duel, side: int) -> DuelistView:
    own = duel.duelists[side]
    forms = (moves.move_name(own.fighter, own.fighter.transformations[each]) for each in own.forms)
    states = {
        "vulnerable": own.vulnerable_in >= max(duel.turn, 1),
        "knocked-down": own.knocked_down,
        "shielded": own.shielded,
    }
    notes = (*forms, *(Text(f"dbj-state.{state}") for state, holds in states.items() if holds))
    # During a choice the next declaration is next turn's, but a Burst may still come in this one.
    declaring_in = duel.turn + bool(duel.prompt)
    waits = {
        move: own.wait(move, duel.turn if move == BURST else declaring_in) for move in own.ready_in
    }
    cooldowns = tuple(
        join(" ", (_cooldown_name(own, move), f"({wait})"))
        for move, wait in waits.items()
        if wait and duel.stage is not Status.OVER
    )
    return DuelistView(
        own.fighter.name,
        player_name(own),
        label(duel, side),
        own.space,
        own.life,
        own.full_life,
        own.ki,
        own.fury,
        notes,
        join(", ", cooldowns),
    )


def player_name(own: Duelist) -> Words:
    return own.player if own.user_id else Text("dbj-the-bot")


def _cooldown_name(own: Duelist, move: int) -> Words:
    if move in (BARRIER, BURST):
        return Text("dbj-deed.barrier" if move == BARRIER else "dbj-deed.burst")
    return moves.move_name(own.fighter, own.fighter.attacks[move])


def label(duel: Duel, side: int) -> Words:
    """The fighter's name, or the player's if both fighters have the same."""
    own, other = duel.duelists[side], duel.duelists[1 - side]
    alike = name_key(own.fighter.name) == name_key(other.fighter.name)
    return player_name(own) if alike else own.fighter.name


def fighter_name(duel: Duel, side: int, *, apart: bool = True) -> Words:
    """`apart` is off where the player is named beside it."""
    name = label(duel, side) if apart else duel.duelists[side].fighter.name
    return join(" ", (BADGES[side], bold(name)))


@dataclass(frozen=True)
class Arena:
    """The picture that goes with each call."""

    duelists: tuple[DuelistView, DuelistView]

    @property
    def description(self) -> Words:
        sentences = (
            Text(
                "dbj-picture",
                name=own.label,
                space=own.space,
                life=own.life,
                ki=own.ki,
                fury=own.fury,
            )
            for own in self.duelists
        )
        return join(" ", sentences)

    def draw(self, say: Say) -> bytes:
        canvas = Canvas(_WIDTH, _HEIGHT)
        for space in range(1, HOUSE.spaces + 1):
            x = _centre(space)
            canvas.box((x - _CELL / 2 + 2, _FLOOR, x + _CELL / 2 - 2, _FLOOR + 34), PANEL, radius=5)
            canvas.text((x, _FLOOR + 17), str(space), 24, FAINT)
        for side, view in enumerate(self.duelists):
            _status(canvas, say, view, side)
            _figure(canvas, view, side, 1 if self.duelists[1 - side].space > view.space else -1)
        by_space = sorted(SIDES, key=lambda side: self.duelists[side].space)
        centres = _tag_centres(*(_centre(self.duelists[side].space) for side in by_space))
        for side, x in zip(by_space, centres, strict=True):
            _tag(canvas, say(self.duelists[side].label), x, side)
        return canvas.png()


def _centre(space: int) -> float:
    return _MARGIN + (space - 0.5) * _CELL


def _tag_centres(left: float, right: float) -> tuple[float, float]:
    """As nearly above the two figures as they fit, side by side and within the picture."""
    middle = min(max((left + right) / 2, _TAG), _WIDTH - _TAG)
    half = _TAG / 2
    return min(max(left, half), middle - half), max(min(right, _WIDTH - half), middle + half)


def _tag(canvas: Canvas, name: str, x: float, side: int) -> None:
    y, half = _FLOOR - 107, _TAG / 2 - 3
    canvas.box((x - half, y - 15, x + half, y + 15), _COLOURS[side], radius=8)
    canvas.text((x, y), name, 24, BACKGROUND, bold=True, room=2 * half - 10)


def _badge(canvas: Canvas, centre: Point, radius: float, side: int) -> None:
    """A disc or a square, so that the sides differ by more than colour."""
    x, y = centre
    if side:
        canvas.box((x - radius, y - radius, x + radius, y + radius), _COLOURS[side], radius=3)
    else:
        canvas.circle(centre, radius, _COLOURS[side])


def _status(canvas: Canvas, say: Say, view: DuelistView, side: int) -> None:
    left = _MARGIN + side * (_HALF + _MARGIN)
    _badge(canvas, (left + 12, 28), 11, side)
    names = f"{say(view.name)} · {say(view.player)}"
    canvas.text((left + 32, 28), names, 26, _COLOURS[side], anchor="lm", bold=True, room=_HALF - 32)
    canvas.box((left, 50, left + _HALF, 80), PANEL, radius=6)
    canvas.box((left, 50, left + _HALF * view.life / view.full_life, 80), _LIFE, radius=6)
    canvas.text((left + _HALF / 2, 65), f"{view.life} / {view.full_life}", 24, bold=True)
    _gauges(canvas, say, view, left)
    notes = say(join(", ", view.notes))
    canvas.text((left, 162), notes, 24, _COLOURS[side], anchor="lm", room=_HALF)


def _gauges(canvas: Canvas, say: Say, view: DuelistView, left: float) -> None:
    gauges = (("ki", view.ki, HOUSE.most_ki, _KI), ("fury", view.fury, HOUSE.most_fury, _FURY))
    for row, (name, amount, most, colour) in enumerate(gauges):
        y, step = 100 + 30 * row, (_HALF - _GAUGE_NAME) / most
        canvas.text((left, y), f"{say(Text(f'dbj-gauge.{name}'))} {amount}", 26, anchor="lm")
        for pip in range(most):
            x = left + _GAUGE_NAME + pip * step
            canvas.box(
                (x + 1, y - 8, x + step - 2, y + 8), colour if pip < amount else PANEL, radius=3
            )


def _figure(canvas: Canvas, view: DuelistView, side: int, facing: int) -> None:
    x, colour = _centre(view.space), _COLOURS[side]
    if not view.life:
        canvas.line([(x + facing * 30, _FLOOR - 8), (x - facing * 8, _FLOOR - 8)], colour, 12)
        _badge(canvas, (x - facing * 20, _FLOOR - 16), 14, side)
        return
    hip, neck = (x, _FLOOR - 26), (x + facing * 4, _FLOOR - 52)
    canvas.line([(x - 18, _FLOOR - 2), hip, (x + 18, _FLOOR - 2)], colour, 9)
    canvas.line([hip, neck], colour, 14)
    arm = [(x, _FLOOR - 46), (x + facing * 20, _FLOOR - 36), (x + facing * 30, _FLOOR - 50)]
    canvas.line(arm, colour, 8)
    canvas.circle((x + facing * 30, _FLOOR - 52), 7, INK)
    _badge(canvas, (neck[0], _FLOOR - 70), 17, side)
    canvas.circle((neck[0] + facing * 7, _FLOOR - 73), 3, BACKGROUND)
