"""What Alea asks before it rolls: whether to attack at these chances, and where units stand."""

from collections.abc import Sequence

from bot.core.reply import Action, Button, Card, Field, Form, Reply, Style
from bot.core.text import Text, join, lines
from bot.games.britanniam.present import attacks
from bot.games.britanniam.present.panel import bare_map
from bot.games.britanniam.rules import fighting
from bot.games.britanniam.rules.fighting import MAX_ATTACKS, Intent
from bot.games.britanniam.rules.referee import Referee

ROLL = Action("wargame.roll")
BACK = Action("wargame.back")
MORALE_TOLD = Action("wargame.morale-told")


def confirmation(referee: Referee, ticket: str, intents: Sequence[Intent]) -> Reply:
    parts = (
        lines(attacks.headline(each.attacker, each.defender), attacks.brief_preview(each.plan))
        for each in intents
    )
    more = Text("wargame-more-attacks", limit=MAX_ATTACKS) if len(intents) == MAX_ATTACKS else None
    roll = Button(Text("wargame-roll"), ROLL(ticket, fighting.mark(intents)), "🎲", Style.MAIN)
    back = Button(
        Text("wargame-back"), BACK(ticket, "" if intents[1:] else intents[0].attacker.id), "◀️"
    )
    fighters = [unit for each in intents for unit in (each.attacker, each.defender)]
    return Reply(
        card=Card(join("\n\n", parts), footer=more),
        rows=((roll, back),),
        private=True,
        picture=bare_map(referee, fighters),
    )


def morale_form(ticket: str) -> Form:
    fields = tuple(
        Field(name, Text(f"wargame-form.{name}"), hint=Text("wargame-form.hint"), required=False)
        for name in ("far", "flanked")
    )
    return Form(Text("wargame-test-morale"), MORALE_TOLD(ticket), fields)
