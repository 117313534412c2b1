"""What happened in a fight, as one viewer may know it."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.chat.present.dice import roll_in_line, rolls_in_brief
from bot.core.actor import Actor
from bot.core.markdown import Markup, code, shorten
from bot.core.paging import page_of_lines
from bot.core.text import Text, Words, bold, join, lines, signed, small, weight
from bot.dice import Roll
from bot.games.initiative.present.fighters import (
    and_more,
    condition_text,
    damage_text,
    down_icon,
    fighter_name,
    fighter_state,
    hit_points,
    phase_icon,
    shows_numbers,
    sides_text,
)
from bot.games.initiative.rules import events
from bot.games.initiative.rules.fight import Fighter
from bot.rulesets.rolling import Rolled
from bot.rulesets.wording import MARKS, natural_of

_MAX_LENGTH = 1300  # Leaves enough of a message for the ping to whoever is next.
_MAX_LINES = 40
_ROLLS_IN_FULL = 3
_LINES_OF_DICE = 5
_ROOM_FOR_DICE = 100
_DICE = re.compile("[td][0-9]", re.IGNORECASE)


def tell(happened: Sequence[events.Event], viewer: Actor) -> Words:
    # What an attack cost is settled first, but told last.
    in_order = sorted(
        happened, key=lambda event: isinstance(event, events.Counted) and event is happened[0]
    )
    told = [_shared_damage(happened, viewer), *(_line(event, viewer) for event in in_order)]
    said = [line for line in told if line]
    shown = page_of_lines(said[:_MAX_LINES], 0, _MAX_LENGTH).items
    return lines(*shown, and_more(len(said) - len(shown)), _on_hidden_turns(happened, viewer))


def _on_hidden_turns(happened: Sequence[events.Event], viewer: Actor) -> Words | None:
    arrivals = (event.fighter for event in happened if isinstance(event, events.Joined))
    hides = any(each.hidden and each.known_to(viewer) for each in arrivals)
    return small(Text("init-hidden-turns")) if hides else None


def _line(event: events.Event, viewer: Actor) -> Words | None:
    match event:
        case events.Began():
            return Text("init-began")
        case events.RoundBegan():
            return Text(
                "init-round-rerolled" if event.rerolled else "init-round-began", round=event.round
            )
        case events.Ended():
            return Text("init-ended", rounds=event.round)
        case events.FighterEvent() if event.fighter.seen_by(viewer):
            return _fighter_line(event, event.fighter, viewer)
    return None


def _fighter_line(event: events.FighterEvent, fighter: Fighter, viewer: Actor) -> Words | None:  # noqa: C901
    name = fighter_name(fighter)
    match event:
        case events.Joined():
            return _joined(event, viewer)
        case events.NotRerolled():
            return small(Text("init-not-rerolled", name=name))
        case events.PhaseSet():
            phase = Text(f"phase-{fighter.phase}")
            return _with_icon(fighter, Text("init-phase-set", name=name, phase=phase))
        case events.Attacked():
            return _attacked(event)
        case events.TurnEnded(by=str(by)) if not fighter.npc:
            return small(Text("init-turn-ended-by", name=name, by=by))
        case events.TurnEnded():
            return small(Text("init-turn-ended", name=name))
        case events.WentBack():
            return Text("init-went-back", name=name)
        case events.Struck():
            return _struck(event, viewer)
        case events.HealthChanged():
            return _health(event, viewer)
        case events.Saved():
            return _saved(event, viewer)
        case events.Counted() if shows_numbers(fighter, viewer):
            counts = Markup(f"{event.before} → {event.after} / {event.full}")
            return small(join(" · ", (fighter.name, join(" ", (event.name, counts)))))
        case events.FateChanged():
            told = Text(f"init-fate-changed.{fighter.fate or 'up'}", name=name)
            return join(" ", (down_icon(fighter), told))
        case events.Declined():
            return small(Text(f"init-declined.{event.question}", name=name))
        case events.EonRoll():
            return _exchange(event, viewer)
        case events.SidesSet():
            return sides_text(event.attackers, event.defenders)
        case events.Disengaged():
            return Text("eon-disengaged", name=name)
        case events.ResultSet():
            return Text("init-result-set", name=name, reaction=_result(fighter, event.roll, viewer))
        case events.DefenceSet() if fighter.known_to(viewer):
            return join(" · ", (name, Markup(f"🛡️ {fighter.defence}")))
        case events.Delayed():
            return Text("init-delayed", name=name, other=fighter_name(event.other))
        case events.ConditionAdded(condition=condition):
            effect = code(condition.effect) if condition.effect else None
            what = join(" ", (condition_text(condition), effect))
            return Text("init-afflicted", name=name, condition=what)
        case events.ConditionEnded():
            return Text("init-recovered", name=name, condition=event.text)
        case events.Revealed():
            told = Text("init-revealed", name=name, reaction=_bare_result(fighter))
            return _with_icon(fighter, told)
        case events.Renumbered() if fighter.known_to(viewer):
            return small(Text("init-renumbered", old=event.old_name, name=name))
        case events.Reordered() if event.behind.seen_by(viewer):
            return Text("init-reordered", name=name, other=fighter_name(event.behind))
        case events.Removed():
            return Text("init-removed", name=name)
    return None


def _with_icon(fighter: Fighter, words: Words) -> Words:
    return join(" ", (phase_icon(fighter), words))


def _result(fighter: Fighter, roll: Roll, viewer: Actor) -> Words:
    if not (roll.faces and shows_numbers(fighter, viewer)):
        return _bare_result(fighter)
    decimals = Markup(f"({fighter.result})") if fighter.millionths else None
    return join(" ", (roll_in_line(roll), decimals))


def _bare_result(fighter: Fighter) -> Words:
    return bold(fighter.card or Markup(fighter.result))


def _joined(event: events.Joined, viewer: Actor) -> Words:
    fighter = event.fighter
    reaction = _result(fighter, event.roll, viewer)
    joined = Text("init-joined", name=fighter_name(fighter), reaction=reaction)
    fixed = event.fixed_by_sheet and shows_numbers(fighter, viewer)
    return lines(
        _with_icon(fighter, join(" · ", (joined, fighter_state(fighter, viewer)))),
        small(Text("init-fixed-by-sheet", value=Markup(fighter.result))) if fixed else None,
    )


def _attacked(event: events.Attacked) -> Words:
    attack = Text(f"init-attacked.{event.weapon}", name=fighter_name(event.fighter))
    rolls = [join(": ", (shorten(roll.label, 60), roll_in_line(roll))) for roll in event.rolls]
    shown = rolls if len(rolls) <= _ROLLS_IN_FULL else [rolls_in_brief(event.rolls, len(rolls))]
    return lines(_with_icon(event.fighter, attack), *shown)


def _health(event: events.HealthChanged, viewer: Actor) -> Words:
    working = _working(event) if shows_numbers(event.fighter, viewer) else None
    return join(" · ", (_with_down_icon(event.fighter), _change(event, viewer), working))


def _with_down_icon(fighter: Fighter) -> Words:
    return join(" ", (down_icon(fighter), fighter_name(fighter)))


def _change(event: events.HealthChanged, viewer: Actor) -> Words:
    exact = shows_numbers(event.fighter, viewer)
    before, after = (hit_points(each, exact=exact) for each in (event.before, event.fighter.health))
    return join(" → ", (before if before != after else None, after))


def _shared_damage(happened: Sequence[events.Event], viewer: Actor) -> Words | None:
    """The line above the targets of one roll."""
    struck = (e for e in happened if isinstance(e, events.Struck) and e.fighter.seen_by(viewer))
    event = next((each for each in struck if each.is_shared), None)
    if not (event and event.attacker and event.attacker.seen_by(viewer)):
        return None
    assert event.blow
    total = damage_text(event.whole or event.blow)
    dice = _damage_dice(event) if shows_numbers(event.attacker, viewer) else None
    return lines(
        join(" · ", (_attack(event.attacker, event.attack, viewer), total)), dice and small(dice)
    )


def _struck(event: events.Struck, viewer: Actor) -> Words:
    """Of an attack by someone hidden, only what it did to the target."""
    target, attacker, check = event.fighter, event.attacker, event.check
    if attacker and not attacker.seen_by(viewer):
        if event.amount is None and not event.is_untracked:
            return ""
        attacker = check = None
    if event.is_untracked and event.blow and not attacker:
        key = "init-struck" if event.blow.amount > 0 else "init-healed"
        return Text(key, name=fighter_name(target), amount=abs(event.blow.amount))
    exact, blow = shows_numbers(target, viewer), event.blow
    dealt = None
    if blow and (attacker or event.by or exact):
        dealt = damage_text(replace(blow, types=()) if attacker and event.is_shared else blow)
    if blow and exact and event.amount is not None and event.amount != -blow.amount:
        dealt = join(" → ", (dealt, signed(event.amount)))
    if attacker is None:
        change = _change(event, viewer) if event.amount is not None else None
        return join(" · ", (_with_down_icon(target), change, dealt, event.by))
    state = hit_points(target.health, exact=exact) if event.amount is not None else None
    result = join(" · ", (_outcome(check), dealt, state))
    if event.is_shared:
        dice = small(_check_dice(check)) if check and exact else None
        return lines(join(" ", (_with_down_icon(target), result)), dice)
    under = join(" · ", (check and _check_dice(check), _damage_dice(event)))
    return lines(
        join(" → ", (_attack(attacker, event.attack, viewer), _with_down_icon(target))),
        result,
        small(under) if under and shows_numbers(attacker, viewer) else None,
    )


def _attack(attacker: Fighter, name: str, viewer: Actor) -> Words:
    what = _named(attacker, name, viewer)
    return join(" ", (Markup("⚔️"), join(": ", (fighter_name(attacker), what))))


def _named(fighter: Fighter, what: str, viewer: Actor) -> Words | None:
    """What was typed as the name of an attack or a defence may be its dice."""
    return shorten(what, 40) if shows_numbers(fighter, viewer) or not _DICE.search(what) else None


def _outcome(check: Rolled | None) -> Words | None:
    verdict = check and check.verdict
    return join(" ", (MARKS[verdict.success], verdict.headline)) if verdict else None


def _check_dice(check: Rolled) -> Words:
    assert check.verdict
    parts = (*check.verdict.dice[:_LINES_OF_DICE], *check.verdict.given[:_LINES_OF_DICE])
    dice = (join(" ", (each.name, each.value)) for each in parts)
    shown = join(", ", (each for each in dice if weight(each) <= _ROOM_FOR_DICE))
    total = join(" · ", (bold(Markup(check.roll.total)), natural_of(check.roll)))
    return join(" → ", (shown, total))


def _damage_dice(event: events.Struck) -> Words:
    shown = event.rolls[:_ROLLS_IN_FULL]
    dice = (
        join(" ", (code(shorten(each.notation, 30)), each.detail(80) if each.faces else None))
        for each in shown
    )
    return join(" + ", (*dice, Markup("…") if event.rolls[_ROLLS_IN_FULL:] else None))


def _saved(event: events.Saved, viewer: Actor) -> Words:
    said = join(" · ", (fighter_name(event.fighter), event.what, _outcome(event.check)))
    is_open = shows_numbers(event.fighter, viewer)
    return lines(said, small(_check_dice(event.check)) if is_open else None)


def _exchange(event: events.EonRoll, viewer: Actor) -> Words:
    fighter, roll = event.fighter, event.roll
    option = Text(f"eon-option.{event.option}") if event.option else None
    what = join(", ", (_named(fighter, event.what, viewer), option))
    icon = Markup("🛡️" if isinstance(event, events.Defended) else "⚔️")
    head = join(": ", (join(" ", (icon, fighter_name(fighter))), what))
    if isinstance(event, events.Defended):
        attacker = fighter_name(event.attacker)
        outcome = Text("eon-hit" if event.hit else "eon-defended", name=attacker)
        gained = Text("eon-upper-hand", count=event.upper_hand) if event.upper_hand else None
        totals = Markup(f"{event.against} : {roll.total}") if roll else None
        said = join(" · ", (head, totals, outcome, gained))
    else:
        assert isinstance(event, events.Swung) and roll  # noqa: PT018
        targets = join(", ", map(fighter_name, event.targets))
        said = join(" · ", (join(" → ", (head, targets)), bold(Markup(roll.total))))
    pain = Text("eon-pain", count=event.pain) if event.pain else None
    is_open = shows_numbers(fighter, viewer)
    return lines(said, small(join(" · ", (roll_in_line(roll), pain))) if roll and is_open else None)


def _working(event: events.HealthChanged) -> Words | None:
    """How the amount was read: `−7 fire`, or with its dice and arithmetic."""
    if (roll := event.roll) is None:
        return None
    worked = None if roll.notation.isdecimal() else roll_in_line(roll)
    amount = None if event.amount is None else signed(event.amount)
    return join(" · ", (worked, join(" ", (amount, shorten(roll.label, 60)))))
