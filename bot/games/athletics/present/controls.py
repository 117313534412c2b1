"""The buttons under a technique, and the forms that they bring up."""

from bot.chat.present.damage import apply_button
from bot.core.reply import Action, Button, Field, Form
from bot.core.text import Text
from bot.games.athletics.rules import technique
from bot.games.athletics.rules.targets import Opening, Spread, as_entered
from bot.games.athletics.rules.technique import Outcome, Technique

BONUS = Action("athletics.bonus")
BONUS_GIVEN = Action("athletics.bonus-given")
AREA = Action("athletics.area")
AREA_GIVEN = Action("athletics.area-given")
ALLOW = Action("athletics.allow")


def buttons_under(outcome: Outcome, token: str) -> tuple[Button, ...]:
    done, buttons = outcome.technique, []
    if outcome.has_tracker and technique.blows(done):
        buttons.append(apply_button(token))
    if done.takes_bonuses:
        buttons.append(Button(Text("athletics-bonus"), BONUS(token), "➕"))
        buttons += (Button(Text(f"athletics-area.{each}"), AREA(token, each)) for each in Spread)
    if done.opening is Opening.NONE and technique.blows(done):
        buttons.append(Button(Text("athletics-allow"), ALLOW(token), "🎩"))
    return tuple(buttons)


def bonus_form(token: str, done: Technique) -> Form:
    bonus = done.bonus
    values = {
        "extra_dice": bonus.extra_dice,
        "extra_damage": bonus.extra_damage,
        "condition": bonus.condition,
        "rounds": bonus.rounds,
    }
    fields = tuple(
        Field(name, Text(f"athletics-form.{name}"), str(value or ""), required=False)
        for name, value in values.items()
    )
    return Form(Text("athletics-bonus"), BONUS_GIVEN(token), fields)


def area_form(token: str, done: Technique, spread: Spread) -> Form:
    area, saves = done.bonus.area, spread is Spread.SAVE
    named = "\n".join(
        f"{each.name}: {as_entered(each.save)}" if each.save and saves else each.name
        for each in done.targets
    )
    fields = [
        Field(
            "targets",
            Text(f"athletics-form.targets-{spread}"),
            named,
            Text(f"athletics-form.hint-{spread}"),
            long=True,
        )
    ]
    if saves:
        fields.append(
            Field(
                "difficulty",
                Text("athletics-form.difficulty"),
                str(area.difficulty or "") if area else "",
            )
        )
        fields.append(
            Field("save", Text("athletics-form.save"), area.ability if area else "", required=False)
        )
    return Form(Text(f"athletics-area.{spread}"), AREA_GIVEN(token, spread), tuple(fields))
