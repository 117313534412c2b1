"""A remembered roll, as its roller, a GM and the channel each see it."""

from dataclasses import replace
from functools import partial

from bot.chat.present.damage import apply_button
from bot.chat.present.dice import rolls_in_brief, rolls_in_full
from bot.chat.present.dice_pictures import picture_of
from bot.core.markdown import Markup, shorten, timestamp
from bot.core.reply import BUTTONS_A_ROW, Action, Button, Card, Choice, Reply, Tone, in_rows
from bot.core.text import Text, Words, bold, join, lines
from bot.dice.damage import could_be_damage
from bot.rulesets import wording
from bot.table.checks import Explanation, rolled_in
from bot.table.game import Games
from bot.table.records import Record, Visibility

AGAIN = Action("roll.again")
VIEW = Action("roll.view")
REVEAL = Action("roll.reveal")


def to_roller(games: Games, record: Record) -> Reply:
    # A game's check may cost something, so it is never repeated at a click.
    kind = games.checks[check.kind] if (check := record.result.check) else None
    action = kind.again if kind and not kind.repeatable else AGAIN
    again = (Button(Text("roll-again"), action(record.token), "🎲"),) if action else ()
    if not record.seen_by(record.roller_id):
        return Reply(Text("roll-blind-sent"), rows=(again,), private=True)
    return _shown(games, record, again, private=record.is_secret)


def to_viewer(games: Games, record: Record) -> Reply:
    return _shown(games, record, (), private=True)


def notice(token: str, roller_name: str, visibility: Visibility) -> Reply:
    """Made without the result, so that nothing about it can depend on the result."""
    key = "roll-notice-blind" if visibility is Visibility.BLIND else "roll-notice-gm"
    view = Button(Text("roll-view"), VIEW(token), "👁️")
    return Reply(Text(key, name=roller_name), rows=((view, _reveal(token)),))


def copy_for_gm(games: Games, record: Record, channel_id: int) -> Reply:
    text = Text("roll-copy", channel=Markup(f"<#{channel_id}>"))
    card = _card(record, _explained(games, record))
    return Reply(text, card, dice=partial(picture_of, record.result))


def revealed(games: Games, record: Record, revealer_name: str) -> Reply:
    text = Text("roll-revealed", name=revealer_name, time=timestamp(record.moment))
    return replace(_shown(games, record, (), private=False), text=text)


def history_line(games: Games, record: Record) -> Words:
    return join(
        " ",
        (
            Markup("-"),
            timestamp(record.moment, "R"),
            Markup("🔒") if record.is_secret else None,
            bold(shorten(record.byline, 60)),
            _term(games, record) or shorten(_label(record), 40),
            rolls_in_brief(record.result.rolls),
            wording.outcomes_of(rolled_in(record.result)),
        ),
    )


def reveal_choice(games: Games, record: Record, viewer_id: int) -> Choice:
    """Of a roll that the viewer may not see, it says no more than the channel's notice did."""
    time = f"{record.moment:%Y-%m-%d %H:%M:%S} UTC"
    if not record.seen_by(viewer_id):
        return Choice(record.roller_name, record.token, Text("history-no-gm", time=time))
    what = _term(games, record) or shorten(_label(record) or record.result.request.dice, 30)
    totals = ", ".join(str(roll.total) for roll in record.result.rolls)
    label = join(" · ", (shorten(record.byline, 30), what, shorten(totals, 20)))
    return Choice(label, record.token, time)


def _shown(games: Games, record: Record, more: tuple[Button, ...], *, private: bool) -> Reply:
    explained = _explained(games, record)
    # Once used, Reveal stays greyed out: "Apply as damage" knows a roll by its buttons.
    was_secret = record.visibility is not Visibility.PUBLIC
    reveal = (replace(_reveal(record.token), enabled=record.is_secret),) if was_secret else ()
    own, theirs = (*reveal, *more), (*_apply(record), *explained.buttons)
    fit_one_row = more and len(own + theirs) <= BUTTONS_A_ROW
    rows = (own + theirs,) if fit_one_row else (own, *in_rows(theirs)[:2])
    dice = partial(picture_of, record.result)
    return Reply(card=_card(record, explained), rows=rows, private=private, dice=dice)


def _apply(record: Record) -> tuple[Button, ...]:
    """A game's own check has its own button. Of a ruleset's, only plain dice can be damage."""
    rolled = rolled_in(record.result) if record.result.in_fight else ()
    deals = any(could_be_damage(roll) and not verdict for roll, verdict in rolled)
    return (apply_button(record.token),) if deals else ()


def _explained(games: Games, record: Record) -> Explanation:
    if check := record.result.check:
        kind = games.checks[check.kind]
        return kind.explain(kind.format.load(check.outcome), record)
    return Explanation(rolls_in_full(record.result.rolls), wording.tone_of(record.result.rolls))


def _card(record: Record, explained: Explanation) -> Card:
    return Card(
        lines(explained.body, record.result.counted),
        title=explained.title or shorten(_label(record), 200) or None,
        author=record.byline,
        footer=Text(f"roll-seen-by.{record.visibility}") if record.is_secret else None,
        tone=Tone.SECRET if record.is_secret else explained.tone,
    )


def _term(games: Games, record: Record) -> Words | None:
    if (check := record.result.check) and (kind := games.checks[check.kind]).label:
        return kind.label(kind.format.load(check.outcome), record.result.request.label)
    return None


def _label(record: Record) -> str:
    """Several rolls show their own labels beside their dice."""
    rolls = record.result.rolls
    labels = (
        record.result.request.label,
        record.result.macro,
        rolls[0].label if len(rolls) == 1 else "",
    )
    return " · ".join({each.casefold(): each for each in labels if each}.values())


def _reveal(token: str) -> Button:
    return Button(Text("roll-reveal"), REVEAL(token), "📣")
