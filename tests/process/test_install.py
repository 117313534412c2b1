"""Alea installed away from its checkout. pip fetches the build backend, and nothing else."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.process.world import User


def run(*command, cwd):
    # In a git hook or a rebase, GIT_DIR and its like would point git at the real repository.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    subprocess.run(command, cwd=cwd, env=environment, check=True)


def as_wheel(source, pip):
    run(pip, "wheel", "--no-deps", "--wheel-dir", "dist", ".", cwd=source)
    (wheel,) = source.glob("dist/*.whl")
    return wheel


def as_git_url(source, _pip):
    if not shutil.which("git"):
        pytest.skip("git is not on PATH")
    config = ("user.name=Test", "user.email=test@example.invalid", "commit.gpgsign=false")
    git = ("git", *(word for setting in config for word in ("-c", setting)))
    for command in (("init", "-q"), ("add", "."), ("commit", "-qm", "Test")):
        run(*git, *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture(params=[as_wheel, as_git_url])
def installed(request, source, tmp_path):
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", venv, cwd=tmp_path)
    pip = venv / "bin/pip"
    run(pip, "install", "--no-deps", request.param(source, pip), cwd=tmp_path)
    shutil.rmtree(source)
    # Borrow the dependencies. The .pth file that leads from there to the checkout is not followed.
    (site_packages,) = venv.glob("lib/*/site-packages")
    (site_packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return venv


async def test_an_installed_alea_migrates_and_rolls(installed, launcher, discord):
    where = await launcher.start(installed / "bin/python", "-c", "import bot; print(bot.__file__)")
    assert await where.exit_code() == 0
    assert Path(where.output.strip()).is_relative_to(installed)

    await launcher.connect(installed / "bin/alea", "run")
    assert "42" in await discord.slash(User("Ann"), discord.channel, "roll", dice="1d1+41")
    assert (launcher.folder / "data/alea.db").is_file()
