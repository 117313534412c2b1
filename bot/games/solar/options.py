from collections.abc import Mapping

from bot.games.solar.rules.attempts import Options
from bot.table.game import TableOption

OPTIONS = (
    TableOption("failed-support", ("fails", "penalty")),
    TableOption("bonus-sources", ("stack", "single")),
    TableOption("support", ("now", "next-round")),
)


def options_from(values: Mapping[str, str]) -> Options:
    return Options(
        failed_support_fails=values["failed-support"] == "fails",
        single_source=values["bonus-sources"] == "single",
        support_at_once=values["support"] == "now",
    )
