"""Files that an earlier release wrote or read, given to today's bot."""

import csv
import io
import json
import zipfile

from tests.formats.kept import lost

UPLOADS = {
    "sheet.csv": ("sheet import", "sheet export"),
    "fighter.txt": ("dbj upload", "sheet export"),
    "scenario.toml": ("wargame upload", "wargame export"),
}


async def downloaded(person, command, **options):
    return (await (await person(command, **options)).file())[1]


async def read_back(person, upload, export, name, content):
    assert "⚠️" not in await person(upload, file=(name, content))
    return json.loads(await downloaded(person, export))


async def assert_sheets_import(server, sheets):
    assert sheets
    newcomer = server.person("Max", "new")
    for content in sheets:
        now = await read_back(newcomer, "sheet import", "sheet export", "a.json", content)
        assert lost(json.loads(content), now) == []


async def test_sheets_import_to_the_same_values(server, release):
    await assert_sheets_import(server, [each.read_bytes() for each in release.files("sheets/*")])


async def test_battles_upload_to_the_same_values(server, release):
    for file in release.files("battles/*"):
        person, content = server.person("Max", file.name), file.read_bytes()
        now = await read_back(person, "wargame upload", "wargame export", file.name, content)
        assert lost(json.loads(content), now) == []


async def test_what_users_wrote_is_read_as_it_was(server, release):
    for expected in release.files("uploads/*.json"):
        file, person = expected.with_suffix(""), server.person("Max", "new")
        now = await read_back(person, *UPLOADS[file.name], file.name, file.read_bytes())
        assert lost(json.loads(expected.read_bytes()), now) == []


async def test_the_history_is_exported_as_it_was(server, release):
    then = (release.folder / "rolls.csv").read_bytes()
    now = await downloaded(server.person("Gina", "rolls"), "history", export=True)
    then, now = (list(csv.DictReader(io.StringIO(each.decode()))) for each in (then, now))
    assert then
    assert lost(then, now) == []


async def test_personal_data_is_exported_as_it_was_and_its_sheets_import(server, release):
    content = await downloaded(server.person("Ann", "new"), "mydata export")
    with (
        zipfile.ZipFile(release.folder / "alea-data.zip") as then,
        zipfile.ZipFile(io.BytesIO(content)) as now,
    ):
        for name in then.namelist():
            assert lost(json.loads(then.read(name)), json.loads(now.read(name))) == []
        sheets = [then.read(name) for name in then.namelist() if name.startswith("sheets/")]
    await assert_sheets_import(server, sheets)
