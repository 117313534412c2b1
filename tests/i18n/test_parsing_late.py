"""Messages that are parsed one at a time are those that Fluent finds in the whole files."""

import pytest

from bot.i18n.catalog import SHARED_FOLDERS, message_files
from bot.i18n.languages import Language
from bot.i18n.messages import Messages, drop_unused_locale_data
from tests.i18n.sources import GAME_FOLDERS, patterns

SOURCE = """
# A comment = not a message
-die = die
outer = { inner.long } and { $count ->
    [one] a { -die }
   *[other] { inner }
}
inner = dice
    .long =
        x = y
ping = { pong.end }
    .end = done
pong = pong
    .end = { ping.end }
"""


@pytest.fixture
def messages(tmp_path):
    (file := tmp_path / "en.ftl").write_text(SOURCE)
    return Messages(Language.ENGLISH, [file])


@pytest.mark.parametrize(("count", "said"), [(1, "x = y and a die"), (2, "x = y and dice")])
def test_a_message_brings_what_it_refers_to(messages, count, said):
    assert messages.bundle.format_pattern(messages.pattern("outer"), {"count": count}) == (said, [])


@pytest.mark.parametrize("language", Language)
def test_freeing_memory_changes_no_plural_and_no_number(tmp_path, language):
    (file := tmp_path / "all.ftl").write_text("n = { $n ->\n[one] one\n*[other] { $n }\n}")
    messages = Messages(language, [file])

    def said():
        return [messages.bundle.format_pattern(messages.pattern("n"), {"n": n}) for n in (1, 12345)]

    before = said()
    messages.forget()
    assert not messages.bundle.has_message("n")
    drop_unused_locale_data()
    assert said() == before
    assert before[0] == ("one", [])
    assert before[1][0] != "12345"


def test_two_messages_may_refer_to_each_other(messages):
    assert messages.bundle.format_pattern(messages.pattern("ping")) == ("done", [])


def test_what_is_no_message_is_not_found(messages):
    assert [messages.pattern(key) for key in ("x", "inner.short", "-die")] == [None] * 3


@pytest.mark.parametrize("language", Language)
@pytest.mark.slow
def test_every_message_and_attribute_is_found(language):
    messages = Messages(language, message_files((*SHARED_FOLDERS, *GAME_FOLDERS), language))
    keys = patterns(language)
    assert keys
    assert [key for key in keys if messages.pattern(key) is None] == []
