import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.errors import BadInput
from game.host.storage import Storage
from game.shell.records import Record
from game.shell.save_format import read_save
from game.shell.saves import Saves
from game.shell.settings import Settings

RECORDS = st.builds(
    Record,
    st.integers(0, 3),
    st.integers(0, 3),
    st.tuples(st.integers(0, 2)),
    st.text("ab", max_size=1),
)


def scored(score):
    return {"runner/endless": Record(score, 0, (0, score, 0), f"run of {score}")}


def opened(storage):
    warnings = []
    return Saves(storage, warnings.append), warnings


class Full(Storage):
    full = True

    def write(self, name, text):
        if self.full:
            raise OSError("the disk is full")
        super().write(name, text)


@given(RECORDS, RECORDS, RECORDS)
def test_records_merge_the_same_in_any_order(a, b, c):
    assert a.merged(b).merged(c) == c.merged(b.merged(a)) == a.merged(c).merged(b).merged(b)


def test_two_tabs_keep_each_others_records_and_settings():
    storage = Storage()
    (first, _), (second, _) = opened(storage), opened(storage)
    first.update({"music": 10}, scored(500))
    second.update({"speed": 50}, scored(200) | {"shooter/easy": Record(7)})
    first.update({"muted": True})
    again, _ = opened(storage)
    assert again.settings == {"music": 10, "speed": 50, "muted": True}
    assert again.records == scored(500) | {"shooter/easy": Record(7)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": "loopcade-save", "version": 1, "rec', "damaged"),
        ("", "damaged"),
        (
            '{"format": "loopcade-save", "version": 1, "settings": {}, "records": {"a": 1}}',
            "damaged",
        ),
        ('{"format": "loopcade-save", "version": 2, "new": []}', "newer"),
    ],
)
def test_an_unreadable_save_is_kept_and_saving_goes_on(text, cause):
    storage = Storage()
    storage.write("save", text)
    saves, warnings = opened(storage)
    saves.update(records=scored(5))
    assert storage.read("save") == text
    assert len(warnings) == 1
    assert cause in warnings[0]
    assert opened(storage)[0].records == scored(5)


@pytest.mark.parametrize("mended", [True, False])
def test_the_second_save_still_counts_when_the_first_is_mended_or_deleted(mended):
    storage = Storage()
    opened(storage)[0].update(records={"old": Record(9)})
    whole = storage.read("save")
    storage.write("save", whole[:-1])
    opened(storage)[0].update({"music": 20}, scored(5))
    storage.write("save", whole if mended else None)
    saves, _ = opened(storage)
    assert saves.records == scored(5) | ({"old": Record(9)} if mended else {})
    assert saves.settings == {"music": 20}


def test_what_could_not_be_stored_is_exportable_and_is_stored_later():
    storage = Full()
    saves, warnings = opened(storage)
    saves.update({"music": 10}, scored(5))
    assert "the disk is full" in warnings[0]
    assert read_save(saves.export()) == ({"music": 10}, scored(5))
    storage.full = False
    saves.update()
    assert read_save(storage.read("save")) == ({"music": 10}, scored(5))


def test_a_save_file_may_have_a_title_and_windows_line_ends():
    saves, _ = opened(Storage())
    saves.update({"music": 10}, scored(5))
    text = "My save\n\n" + json.dumps(json.loads(saves.export()), indent=2) + " \n\n"
    assert read_save(text.replace("\n", "\r\n")) == ({"music": 10}, scored(5))


def test_other_json_is_not_a_save():
    with pytest.raises(BadInput):
        read_save('{"format": "other", "version": 1, "settings": {}, "records": {}}')


@pytest.mark.parametrize(
    "stored", [{"speed": 0}, {"music": "loud"}, {"fps": [60]}, {"keys": {"left": []}}, {"keys": 1}]
)
def test_a_senseless_setting_falls_back_to_its_default(stored):
    defaults = Settings(60, True, True)
    assert defaults.overlaid(stored) == defaults
