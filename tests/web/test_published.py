"""Which of a project's files reach its site, and under which names."""

import pytest

from tests.sites import built
from web.build.record import OUR_PAGE
from web.build.write.archive import write_zip
from web.build.write.folder import write_site
from web.runtime import BuildError


def test_every_ordinary_file_is_published(project):
    names = ["story.log", "a b/é.txt", "sfx/hop.wav", "tune.mp3", "levels/build/1.txt", "static/x"]
    made = project(dict.fromkeys(names, "x") | {"saves/.gitkeep": ""})
    assert made.files.keys() == {"main.py", "saves/", *names}


def test_static_files_are_also_served_beside_the_page(project, tmp_path):
    project({"static/a/x": "x", "static/index.html": "mine", "static/secrets.json": ""})
    site = built(tmp_path / "my-game")
    assert site.files["a/x"] == b"x"
    assert OUR_PAGE in site.files["index.html"]
    assert "secrets.json" not in site.files
    assert any("static/index.html is not served" in note for note in site.notes)


def test_private_files_are_left_out_and_that_is_said(project):
    private = [
        ".env",
        "art/.keys/a",
        "py/pyvenv.cfg",
        "secret.txt",
        "art/a.psd",
        "notes/a",
        "a/b.md",
    ]
    settings = {
        ".gitignore": "\ufeffsecret.txt\r\n*.log\r\n\\\n",
        "art/.gitignore": "*.psd\n!keep.psd",
        "pygbag.ini": '\ufeff[DEPENDENCIES]\r\nignoreDirs = ["notes"]\r\nignoreFiles = ["b.md"]',
        "loopcade.toml": 'leave-out = ["tools/", "!story.log", "!.env"]',
    }
    others = ["art/keep.psd", "story.log", "tools/a.py", "__pycache__/a.pyc", "main.py~"]
    made = project(dict.fromkeys(private + others, "x") | settings)
    assert made.files.keys() == {"main.py", "art/keep.psd", "story.log", "a/"}
    assert made.told.splitlines() == [
        "Left out (.gitignore): art/a.psd, secret.txt",
        "Left out (credential): .env",
        "Left out (hidden): art/.keys/",
        "Left out (pygbag.ini): a/b.md, notes/",
        "Left out (virtual environment): py/",
    ]


def test_the_repository_around_it_counts_unless_it_ignores_the_whole_game(project, tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".gitignore").write_text("keys.json\nscratch/")
    assert project({"keys.json": ""}).files.keys() == {"main.py"}
    assert project({"a.txt": ""}, "scratch/game").files.keys() == {"main.py", "a.txt"}


def test_links_are_followed_only_within_the_game(project, tmp_path):
    project({"art/a.txt": "a", ".env": "secret"})
    (tmp_path / "private").write_text("secret")
    links = {"more": "art", "out": "../private", "env": ".env", "art/up": "..", "gone": "nothing"}
    for name, target in links.items():
        (tmp_path / "my-game" / name).symlink_to(target)
    assert project({}).files == {"main.py": b"", "art/a.txt": b"a", "more/a.txt": b"a"}


@pytest.mark.parametrize("out", [".", "site", "art/site"])
def test_an_earlier_build_is_not_packed_into_the_next(project, tmp_path, out):
    before = project({"art/a.txt": "a"}).files
    site = {"index.html": OUR_PAGE, "files/code-1.gz": b""}
    write_site(tmp_path / "my-game" / out, site)
    write_zip(tmp_path / "my-game/upload.zip", site)
    assert project({}).files == before


def test_a_version_for_the_web_takes_the_originals_place(project):
    code = "load('hop.wav'); load(f\"{name}.wav\")"
    files = {"hop.wav": "big", "hop-pygbag.ogg": "small", "a.png": "big", "a-pygbag.png": "small"}
    assert project(files | {"main.py": code, "hero-pygbag.png": "only"}).files == {
        "main.py": code.replace(".wav", ".ogg").encode(),
        "hop.ogg": b"small",
        "a.png": b"small",
        "hero.png": b"only",
    }


@pytest.mark.parametrize("other", [{"hit.wav": ""}, {"sounds.json": '["hop.wav"]'}])
def test_sounds_stay_as_they_are_where_renaming_would_break_the_game(project, other):
    code = "load('hop.wav', 'hop-pygbag.ogg')"
    made = project({"main.py": code, "hop.wav": "big", "hop-pygbag.ogg": "small"} | other).files
    assert made["main.py"] == code.encode()
    assert [made[n] for n in ("hop.wav", "hop.ogg", "hop-pygbag.ogg")] == [b"big", *[b"small"] * 2]


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("loopcade.toml", 'titel = "A"', "no setting `titel` here. Did you mean `title`"),
        ("loopcade.toml", 'script = "my.js"', "no setting `script` here"),
        ("loopcade.toml", "title = 3", "`title` must be text in quotes"),
        ("loopcade.toml", "\ntitle = A", r"loopcade.toml: .*line 2"),
        ("loopcade.toml", 'pads = ["left"]', '"left" is not a key'),
        ("loopcade.toml", 'pads = [{label = "A"}]', "`key` is missing"),
        ("loopcade.toml", 'pads = [{key = "KeyA", side = "up"}]', "one of left, right"),
        ("loopcade.toml", 'url = "example.org"', "does not start with https"),
        ("loopcade.toml", 'title = "A"'.encode("utf-16"), "loopcade.toml.*Save it as UTF-8"),
        ("pygbag.ini", "ignoreDirs = []", r"needs a \[DEPENDENCIES\] section"),
        ("pygbag.ini", "[DEPENDENCIES]\nignoreDirs = [notes]", "must be a list"),
        ("pygbag.ini", '[DEPENDENCIES]\nignoreDir = ["a"]', "ignoredir is neither"),
        (".gitignore", "*.py", "main.py is left out, by .gitignore"),
    ],
)
def test_a_mistake_in_the_settings_is_named(project, name, text, told):
    with pytest.raises(BuildError, match=told):
        project({name: text})
