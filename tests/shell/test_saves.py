import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.documents import SharedLevel
from game.engine.errors import BadInput
from game.engine.packing import pack
from game.host.storage import Storage
from game.shell.records import Record, best_in_any_mode, has_won
from game.shell.save_format import Save, read_save, write_save
from game.shell.saves import Saves
from game.shell.settings import Settings

RECORDS = st.builds(
    Record,
    st.integers(0, 3),
    st.integers(0, 3),
    st.tuples(st.integers(0, 2)),
    st.text("ab", max_size=1),
    st.integers(0, 2),
    st.text("ab", max_size=1),
    st.dictionaries(st.sampled_from(["gems", "cogs"]), st.integers(0, 2)),
)


def packed(text):
    return pack("level", 1, text.encode())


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
        ('{"format": "loopcade-save", "version": 3, "new": []}', "newer"),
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
    assert read_save(saves.export()) == Save({"music": 10}, scored(5))
    storage.full = False
    saves.update()
    assert read_save(storage.read("save")) == Save({"music": 10}, scored(5))


def test_a_save_file_may_have_a_title_and_windows_line_ends():
    saves, _ = opened(Storage())
    saves.update({"music": 10}, scored(5))
    text = "My save\n\n" + json.dumps(json.loads(saves.export()), indent=2) + " \n\n"
    text = text.replace('"score": 5', '"score": 5.0')
    assert read_save(text.replace("\n", "\r\n")) == Save({"music": 10}, scored(5))


def test_other_json_is_not_a_save():
    with pytest.raises(BadInput):
        read_save('{"format": "other", "version": 1, "settings": {}, "records": {}}')


@pytest.mark.parametrize(
    "stored", [{"speed": 0}, {"music": "loud"}, {"fps": [60]}, {"keys": {"left": []}}, {"keys": 1}]
)
def test_a_senseless_setting_falls_back_to_its_default(stored):
    defaults = Settings(60, True, True)
    assert defaults.overlaid(stored) == defaults


class Small(Storage):
    room = 1000

    def write(self, name, text):
        if len(text) > self.room:
            raise OSError("full")
        super().write(name, text)


def dailies(days, first_date=1):
    """A run a day, whose replay is as long as a real one's."""
    dates = (date(2027, 1, 1) + timedelta(day) for day in range(days))
    return {
        f"runner/daily/{day:%Y%m%d}": Record(score, 0, (0, score, 9), "r" * 3600, when)
        for number, day in enumerate(dates)
        for score, when in [
            (99_999 if number == 5 else 10_000 + number, first_date * (10**9 + number))
        ]
    }


def test_ten_years_of_daily_play_keep_every_score_in_a_third_of_the_smallest_storage():
    storage, played = Storage(), dailies(3653)
    saves, _ = opened(storage)
    for first in range(0, 3653, 400):
        saves.update(records=dict(list(played.items())[first : first + 400]))
    assert len(storage.read("save")) < 2_500_000 / 3
    other, _ = opened(Storage())
    other.import_text(saves.export())
    assert {k: r.score for k, r in other.records.items()} == {k: r.score for k, r in played.items()}
    with_replay = [key for key, record in other.records.items() if record.replay]
    assert with_replay == ["runner/daily/20270106", *list(played)[-138:]]


def test_replays_from_a_version_1_save_never_make_room():
    saves, _ = opened(Storage())
    old = dailies(400, first_date=0)
    saves.update(records=old)
    saves.update(records=dict(list(dailies(800).items())[400:]))
    assert {key: saves.records[key] for key in old} == old


def test_what_one_tab_deletes_stays_deleted_in_another():
    storage = Storage()
    first, _ = opened(storage)
    first.update(records=scored(500) | {"shooter/easy": Record(7, replay="run")})
    level = first.keep_level(None, packed("M-F"), "Mine")
    second, _ = opened(storage)
    first.delete_records(["shooter/easy"])
    first.delete_replays(["runner/endless"])
    first.delete_level(level.id)
    second.update({"music": 10})
    bare = Record(500, 0, (0, 500, 0))
    assert read_save(storage.read("save")) == Save({"music": 10}, {"runner/endless": bare})
    second.update(records=scored(20))
    assert second.records["runner/endless"] == bare


def test_changes_that_could_not_be_stored_survive_another_tabs_write():
    storage = Full()
    storage.full = False
    (first, _), (second, _) = opened(storage), opened(storage)
    first.update(records={"gone": Record(1), "also gone": Record(2)})
    storage.full = True
    first.update({"music": 10}, scored(5))
    first.delete_records(["gone"])
    storage.full = False
    second.update({"music": 90, "speed": 50}, scored(3))
    second.delete_records(["also gone"])
    first.update()
    assert read_save(storage.read("save")) == Save({"music": 10, "speed": 50}, scored(5))


def test_storage_that_is_cleared_under_an_open_tab_is_filled_again():
    storage = Storage()
    saves, _ = opened(storage)
    saves.update(records=scored(5))
    storage.remove("save")
    saves.update()
    assert opened(storage)[0].records == scored(5)


def test_a_second_save_cannot_bring_back_what_was_deleted():
    storage = Storage()
    storage.write("save", write_save(Save()))
    storage.write("save-2", write_save(Save({}, scored(5))))
    opened(storage)[0].delete_records(["runner/endless"])
    assert opened(storage)[0].records == {}


def test_a_full_storage_still_takes_scores_and_wins():
    storage = Small()
    saves, warnings = opened(storage)
    saves.update(records=scored(5))
    saves.update(records={"runner/endless": Record(9, 60, (0, 9, 60), "r" * 1000)})
    assert "Cannot save" in warnings[0]
    assert opened(storage)[0].records == {"runner/endless": Record(9, 60, (0, 5, 0), "run of 5")}
    storage.room = 5000
    saves.update()
    assert opened(storage)[0].records["runner/endless"].replay == "r" * 1000


def test_of_an_import_that_is_too_large_levels_and_the_games_own_replays_are_stored_first():
    source, _ = opened(Storage())
    source.update(records=dailies(3, first_date=0) | scored(5))
    source.keep_level(None, "M-F", "Mine")
    storage = Small()
    saves, warnings = opened(storage)
    saves.import_text(source.export())
    assert (len(warnings), saves.export()) == (1, source.export())
    stored = read_save(storage.read("save"))
    assert stored.levels == source.levels
    assert [record.replay for record in stored.records.values()] == ["", "", "", "run of 5"]


def test_two_tabs_that_edit_one_level_keep_both_versions():
    storage = Storage()
    (first, _), (second, _) = opened(storage), opened(storage)
    level = first.keep_level(None, packed("M-F"), "Zoë\n")
    first.keep_level(first.keep_level(level, packed("M--F"), "Zoë"), packed("M---F"), "Zoë")
    second.keep_level(level, packed("MoF"), "Zoë")
    assert sorted(v.text for v in opened(storage)[0].levels.values()) == ["M---F", "MoF"]


def test_importing_adds_levels_once_and_replaces_none():
    saves, _ = opened(Storage())
    level = saves.keep_level(None, packed("M-F"), "Mine", proof="a run")
    backup = saves.export()
    saves.keep_level(level, packed("M--F"), "Mine")
    for _ in range(2):
        saves.import_text(backup)
    assert [(v.text, v.proof) for v in saves.levels.values()] == [
        ("M--F", ""),
        ("M-F", "a run"),
    ]


def test_a_save_cannot_outgrow_what_import_takes(monkeypatch):
    monkeypatch.setattr("game.shell.saves.MAX_SAVE_CHARACTERS", 50)
    saves, _ = opened(Storage())
    saves.keep_level(None, packed("M-F"), "One")
    with pytest.raises(BadInput, match="Delete some"):
        saves.keep_level(None, packed("M--F"), "Two")
    assert len(saves.levels) == 1


def save_with(record=(), settings=(), key="runner/endless"):
    records = {key: {"score": 5, "ticks": 60} | dict(record), "shooter/easy": {"score": 7}}
    save = {"format": "loopcade-save", "version": 1, "settings": dict(settings)}
    return json.dumps(save | {"records": records})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (save_with({"score": 10**400}), "'score' in runner/endless"),
        (save_with({"score": -1}), "'score'"),
        (save_with({"score": float("nan")}), "'score'"),
        (save_with({"ticks": 10**400}), "'ticks'"),
        (save_with({"rank": [10**400]}), "'rank'"),
        (save_with({"date": 10**12}), "'date'"),
        (save_with({"title": "\ud800"}), "'title'"),
        (save_with({"bests": {"gems": "all"}}), "'gems'|'bests'"),
        (save_with(key="k" * 9999), "'kkk"),
        (save_with(settings={"keys": "k" * 9999}), "'keys' in settings"),
    ],
    ids=lambda value: value[:12],
)
def test_an_impossible_value_is_refused_on_import_and_left_out_of_a_stored_save(text, cause):
    saves, _ = opened(Storage())
    with pytest.raises(BadInput, match=cause):
        saves.import_text(text)
    assert saves.records == {}
    storage = Storage()
    storage.write("save", text)
    saves, warnings = opened(storage)
    assert (storage.read("save"), len(warnings)) == (text, 1)
    assert read_save(saves.export()).records["shooter/easy"] == Record(7)
    saves.delete_records(["shooter/easy"])
    assert "shooter/easy" not in opened(storage)[0].records


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("M--F\nXXXX", "not a Loopcade save"),
        ('{"name": "other"}', "not a Loopcade save"),
        (SharedLevel("M--F").to_link(), "a level, not a save"),
        ("loopcade-replay-1.eNo", "a replay, not a save"),
        ("\n", "empty"),
        ('{"format": "loopcade-save",\n}', "line 2, column 1"),
        ("PK\0\0", "not UTF-8"),
    ],
)
def test_import_says_what_else_it_was_given(text, words):
    with pytest.raises(BadInput, match=words):
        opened(Storage())[0].import_text(text)


def test_a_player_at_risk_is_told_once_when_there_is_something_to_lose():
    storage = Storage()
    storage.risk = lambda: "It may be cleared."
    saves, _ = opened(storage)
    assert saves.take_risk_warning() == ""
    saves.update(records=scored(5))
    assert saves.take_risk_warning() == "It may be cleared."
    assert opened(storage)[0].take_risk_warning() == ""


def test_gems_and_wins_count_however_a_level_was_played():
    records = {
        "platformer/1-1": Record(bests={"gems": 1}),
        "platformer/1-1 slowed": Record(bests={"gems": 3}),
        "platformer/1-2 practice slowed": Record(ticks=9, bests={"gems": 2}),
        "platformer/custom/0000abcd": Record(bests={"gems": 50}),
    }
    assert best_in_any_mode(records, "platformer", "1-1").bests == {"gems": 3}
    assert [has_won(records, "platformer", level) for level in ("1-1", "1-2")] == [False, True]
