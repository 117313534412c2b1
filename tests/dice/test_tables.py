from pathlib import Path

import pytest

from tests.dice.cases import refused, rolled, summary


def table(name):
    rows = (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines()[1:]
    cells = [row.split("\t") for row in rows if row]
    return [
        pytest.param(text, [int(face) for face in faces.split(",") if face], result, id=text)
        for text, faces, result in cells
    ]


@pytest.mark.parametrize(("text", "faces", "result"), table("notation.tsv"))
def test_notation(text, faces, result):
    if result == "error":
        assert refused(text, *faces).position is not None
    else:
        assert summary(rolled(text, *faces)) == result


@pytest.mark.parametrize(("text", "faces", "result"), table("rulings.tsv"))
def test_ruling(text, faces, result):
    if result.startswith("dice-"):
        assert refused(text, *faces).key == result
    else:
        assert summary(rolled(text, *faces)) == result
