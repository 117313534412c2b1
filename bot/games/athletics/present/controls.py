"""The buttons under a technique, and the forms that they bring up."""

from bot.chat.present.damage import apply_button
from bot.core.reply import Action, Button, Field, Form, Style
from bot.core.text import Text
from bot.games.athletics.rules import technique
from bot.games.athletics.rules.targets import Area, Opening, Spread, as_entered
from bot.games.athletics.rules.technique import Outcome, Technique

TRY = Action("athletics.try")
BONUS = Action("athletics.bonus")
BONUS_GIVEN = Action("athletics.bonus-given")
AREA = Action("athletics.area")
AREA_GIVEN = Action("athletics.area-given")
REMOVE_AREA = Action("athletics.remove-area")
ALLOW = Action("athletics.allow")


def buttons_under(outcome: Outcome, token: str) -> tuple[Button, ...]:
    done, buttons = outcome.technique, []
    if outcome.has_tracker and technique.blows(done):
        buttons.append(apply_button(token))
    if done.takes_bonuses:
        buttons.append(Button(Text("athletics-bonus"), BONUS(token), "➕"))
        buttons += _area_buttons(done.bonus.area, token)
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
    saves = spread is Spread.SAVE
    named = "\n".join(
        f"{each.name}: {as_entered(each.save)}" if each.save and saves else each.name
        for each in done.targets
    )
    label, hint = Text(f"athletics-form.targets-{spread}"), Text(f"athletics-form.hint-{spread}")
    fields = (
        Field("targets", label, named, hint, long=True),
        *(_save_fields(done.bonus.area or Area(spread)) if saves else ()),
    )
    return Form(Text(f"athletics-area.{spread}"), AREA_GIVEN(token, spread), fields)


def _area_buttons(area: Area | None, token: str) -> list[Button]:
    forms = {each: Button(Text(f"athletics-area.{each}"), AREA(token, each)) for each in Spread}
    remove = Button(Text("athletics-remove-area"), REMOVE_AREA(token), style=Style.DANGER)
    return [forms[area.spread], remove] if area else list(forms.values())


def _save_fields(area: Area) -> tuple[Field, Field]:
    return (
        Field("difficulty", Text("athletics-form.difficulty"), str(area.difficulty or "")),
        Field("save", Text("athletics-form.save"), area.ability, required=False),
    )
