"""The question that a second group of one name raises."""

from bot.chat.present.sheets import CANCEL
from bot.core.reply import Action, Button, Reply, Style
from bot.core.text import Text, lines

REPLACE = Action("solar.replace-group")
ADD = Action("solar.add-to-group")


def replace_or_add(token: str, group: str, *, old: int, new: int, in_conflict: int) -> Reply:
    text = lines(
        Text("solar-group-exists", name=group, old=old, new=new, total=old + new),
        Text("solar-group-in-conflict", count=in_conflict) if in_conflict else None,
    )
    buttons = (
        Button(Text("solar-group-replace"), REPLACE(token), style=Style.DANGER),
        Button(Text("solar-group-add"), ADD(token)),
        Button(Text("cancel"), CANCEL()),
    )
    return Reply(text, rows=(buttons,), private=True)
