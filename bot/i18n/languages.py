from enum import StrEnum


class Language(StrEnum):
    ENGLISH = "en"
    GERMAN = "de"
    RUSSIAN = "ru"
    SWEDISH = "sv"
    PORTUGUESE = "pt-BR"


_BY_PREFIX = {language.value[:2]: language for language in Language}


def language_of(locale: str) -> Language:
    """The language for one of Discord's locales, such as `sv-SE`; English for the rest."""
    return _BY_PREFIX.get(locale[:2], Language.ENGLISH)
