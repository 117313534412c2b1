from bot.core.refusal import Refusal


class UnusableDatabase(Refusal):
    """The database cannot be opened as it is. The message tells the host what to do."""
