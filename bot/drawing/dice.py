"""The dice of a command in rows, put together from cached faces."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.core.reply import Say
from bot.core.text import Words
from bot.drawing import die
from bot.drawing.canvas import png_of

_WIDTH = 560  # Always the same, so that a client which stretches it gives every die one size.
_FEW, _A_ROW = 5, 8
_DIVIDER = "#8a8e96"


@dataclass(frozen=True)
class DicePicture:
    """It has no background, to suit a light and a dark theme."""

    rolls: tuple[tuple[die.Face, ...], ...]
    description: Words

    def draw(self, say: Say) -> bytes:
        from PIL import Image

        count = sum(map(len, self.rolls))
        columns = _FEW if count <= _FEW else _A_ROW
        size, places = _WIDTH // columns, [*self._places(columns)]
        image = Image.new("RGBA", (_WIDTH, size * (places[-1][0] // columns + 1)))
        for place, face, is_first in places:
            x, y = place % columns * size, place // columns * size
            image.paste(die.drawn(face, size), (x, y))
            if is_first and x and count > len(self.rolls):
                image.paste(_DIVIDER, (x - 1, y + size // 8, x + 1, y + size - size // 8))
        return png_of(image, effort=1)

    def _places(self, columns: int) -> Iterator[tuple[int, die.Face, bool]]:
        """A roll starts a new row if that keeps it in one."""
        place = 0
        for faces in self.rolls:
            if (left := -place % columns) < len(faces) <= columns:
                place += left
            for at, face in enumerate(faces):
                yield place + at, face, at == 0
            place += len(faces)
