import re
from pathlib import Path


def test_no_test_file_is_imported():
    """What tests share stands in `conftest.py` or in a support module."""
    imports = re.compile(r"(?m)^ *(?:from|import) tests\b.*\btest_")
    files = Path(__file__).parent.rglob("*.py")
    assert [each for each in files if imports.search(each.read_text(encoding="utf-8"))] == []
