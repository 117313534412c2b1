"""What may be declared, the order of a turn, and the actions that are not attacks."""

from bot.dice import Dice
from bot.games.dbj.rules.duel import BARRIER, SIDES, Action, Deed, Duel, Duelist, Job, Task
from bot.games.dbj.rules.events import What
from bot.games.dbj.rules.fighter import Modifier
from bot.games.dbj.rules.house import HOUSE
from bot.games.dbj.rules.referee import Referee


def legal(duel: Duel, side: int) -> list[Action]:
    """It depends on nothing that the opponent has declared."""
    own = duel.duelists[side]
    if duel.is_vulnerable(side):
        return []
    found = [Action(Deed.ATTACK, number) for number in usable_attacks(own, duel.turn, own.ki)]
    for number, form in enumerate(own.fighter.transformations):
        if number not in own.forms and form.ki <= own.ki and form.fury <= own.fury:
            found.append(Action(Deed.TRANSFORM, number))
    if own.ki >= HOUSE.barrier_cost and not own.wait(BARRIER, duel.turn):
        found.append(Action(Deed.BARRIER))
    found.append(Action(Deed.CONCENTRATE))
    for direction, room in ((-1, own.space - 1), (1, HOUSE.spaces - own.space)):
        found += [Action(Deed.MOVE, direction)] * (room > 0)
        lengths = range(1, min(own[Modifier.DEXTERITY], own.ki, room) + 1)
        found += (Action(Deed.DASH, direction * length) for length in lengths)
    return found


def usable_attacks(own: Duelist, turn: int, ki: int) -> list[int]:
    attacks = enumerate(own.fighter.attacks)
    return [
        number
        for number, each in attacks
        if not own.wait(number, turn) and each.ki <= ki and each.fury <= own.fury
    ]


def reveal(referee: Referee, dice: Dice) -> None:
    """Pay for both declarations, and lay out the turn."""
    declared = {side: action for side in SIDES if (action := referee[side].declared)}
    for side in SIDES:
        referee.tell(
            What.REVEALED if side in declared else What.IDLE, side, action=declared.get(side)
        )
    for side, action in declared.items():
        referee.change(side, declared=None)
        _pay(referee, side, action)
    places = {side: _place(referee[side], action) for side, action in declared.items()}
    order = sorted(declared, key=places.__getitem__)
    simultaneous = (Deed.CONCENTRATE, Deed.BARRIER)
    if len(order) == len(SIDES) and places[0] == places[1] and declared[0].deed not in simultaneous:
        first = dice.roll(2) - 1
        order = [first, 1 - first]
        referee.tell(What.COIN, first, first + 1)
    for side in order:
        action = declared[side]
        job = Job.ATTACK if action.deed is Deed.ATTACK else Job.ACT
        referee.agenda.append(Task(job, side, action.number, action))


def carry_out(referee: Referee, side: int, action: Action) -> None:
    own = referee[side]
    if own.knocked_down:
        referee.tell(What.CANCELLED, side, action=action)
    elif action.deed in (Deed.MOVE, Deed.DASH):
        referee.move(side, action.number, action.deed, passes=action.deed is Deed.DASH)
    elif action.deed is Deed.BARRIER:
        referee.change(side, shielded=True)
        referee.tell(What.SHIELDED, side, barrier_strength(own))
        referee.gain_fury(side)
    elif action.deed is Deed.TRANSFORM:
        referee.change(side, forms=(*own.forms, action.number))
        referee.change(side, life=own.life + referee[side].full_life - own.full_life)
        referee.tell(What.TRANSFORMED, side, action=action)
    else:
        referee.change(side, ki=min(own.ki + own[Modifier.SPIRIT], HOUSE.most_ki))
        referee.tell(What.CONCENTRATED, side, referee[side].ki - own.ki, referee[side].ki)


def barrier_strength(own: Duelist) -> int:
    return HOUSE.barrier_strength + own[Modifier.SPIRIT]


def _pay(referee: Referee, side: int, action: Action) -> None:
    own = referee[side]
    if action.deed is Deed.ATTACK:
        referee.ready_attack(side, action.number)
    elif action.deed is Deed.BARRIER:
        referee.use(side, BARRIER, HOUSE.barrier_cooldown, HOUSE.barrier_cost)
    elif action.deed is Deed.DASH:
        referee.change(side, ki=own.ki - abs(action.number))
    elif action.deed is Deed.TRANSFORM:
        form = own.fighter.transformations[action.number]
        referee.change(side, ki=own.ki - form.ki, fury=own.fury - form.fury)


def _place(own: Duelist, action: Action) -> tuple[int, ...]:
    """The lower goes first: the step of the turn, then what decides within it."""
    dexterity = -own[Modifier.DEXTERITY]
    if action.deed in (Deed.MOVE, Deed.DASH):
        return 1, dexterity
    if action.deed in (Deed.BARRIER, Deed.CONCENTRATE):
        return (2,) if action.deed is Deed.BARRIER else (5,)
    if action.deed is Deed.TRANSFORM or (attack := own.fighter.attacks[action.number]).is_super:
        return 3, -own[Modifier.MIND], dexterity
    return 4, -attack.speed, dexterity
