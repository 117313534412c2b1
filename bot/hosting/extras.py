"""The optional packages that settings call for."""

import importlib.util

from bot.core.refusal import Refusal
from bot.settings import Settings

_MODULES = {"metrics": "prometheus_client", "postgres": "asyncpg"}


def needed(settings: Settings) -> dict[str, str]:
    """Each extra, and the setting that calls for it."""
    extras = {}
    if settings.metrics_port is not None:
        extras["metrics"] = "METRICS_PORT"
    if settings.database_url.strip().startswith("postgres"):
        extras["postgres"] = "DATABASE_URL"
    return extras


def require(settings: Settings) -> None:
    extras = needed(settings)
    if missing := [each for each in extras if importlib.util.find_spec(_MODULES[each]) is None]:
        names = ", ".join(extras[each] for each in missing)
        raise Refusal("extra-missing", settings=names, extras=",".join(missing))
