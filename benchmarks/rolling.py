"""Parsing, rolling and rendering, beside d20."""

import subprocess
import sys
import sysconfig
import venv
from contextlib import contextmanager
from functools import partial
from tempfile import TemporaryDirectory

from benchmarks import report
from benchmarks.timing import in_turns
from bot import dice

D20 = "d20==1.1.2"
ROLLS = ("1d20+5", "4d6kh3", "8d6", "(1d8+4)*2", "100d6")
PAST_THE_SHORT_CUT = "2d6+1d8+3"


@contextmanager
def borrowed_d20():
    """From an environment of its own, because installing d20 overwrites Lark with an old one."""
    with TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True)
        paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
        install = [f"{paths['scripts']}/python", "-m", "pip", "install", "--quiet", D20]
        subprocess.run([*install, "--disable-pip-version-check"], check=True)
        sys.path.insert(0, paths["purelib"])
        try:
            import d20

            yield d20
        finally:
            sys.path.remove(paths["purelib"])


def with_alea(text):
    return str(dice.roll(text)[0])


def with_d20(d20, text):
    """Given text, `roll` would use its cache. It keeps its own generator, the Mersenne Twister."""
    return str(d20.roll(d20.diceast.parser.parse(text, start="expr")))


def main():
    with borrowed_d20() as d20:
        for text in (*ROLLS, PAST_THE_SHORT_CUT):
            works = partial(with_alea, text), partial(with_d20, d20, text)
            ours, theirs = in_turns(works, rounds=31, calls=200)
            detail = f"{text}: Alea {ours * 1e6:.1f} µs, d20 {theirs * 1e6:.1f} µs"
            if text in ROLLS:
                report.at_least(2, theirs / ours, detail)
            else:
                report.no_target(theirs / ours, detail)


if __name__ == "__main__":
    main()
