from bot.core.text import Text, Words


class Refusal(Exception):
    """A request that Alea declines. Nothing has changed, and the user is privately told why."""

    def __init__(self, key: str, /, **args: Words | int) -> None:
        super().__init__(key)
        self.key = key
        self.text: Words = Text(key, **args)
