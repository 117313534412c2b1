"""The test of the dice that `/luck` and `alea fairness` offer."""

from bot.core.markdown import Markup
from bot.core.reply import Action, Button, Card, Reply, Tone
from bot.core.text import Text, Words, bold, decimal, lines, small
from bot.dice import SystemDice
from bot.dice.fairness import SUSPECT_BELOW, THROWS, Fairness, of_every_die

TEST = Action("luck.test")
BUTTON = Button(Text("fairness-test"), TEST(), "⚖️")


def tested() -> Reply:
    found = of_every_die(SystemDice())
    verdict, *figures, method = in_lines(found)
    tone = Tone.BAD if any(each.is_suspect for each in found) else Tone.GOOD
    card = Card(lines(bold(verdict), *figures, small(method)), tone=tone)
    return Reply(card=card, rows=((BUTTON,),), private=True)


def in_lines(found: list[Fairness]) -> list[Words]:
    is_suspect = any(each.is_suspect for each in found)
    return [
        Text("fairness-suspect" if is_suspect else "fairness-passed"),
        *(
            Text("fairness-die", sides=Markup(e.sides), faces=_p(e.faces), pairs=_p(e.pairs))
            for e in found
        ),
        Text("fairness-method", throws=THROWS, limit=_p(SUSPECT_BELOW)),
    ]


def _p(chance: float) -> Words:
    return decimal(f"{chance:.4f}")
