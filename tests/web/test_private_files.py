"""Nothing private is published by default, and nothing that the game uses is dropped."""

import io
import os
import re
import subprocess
import zipfile
from types import SimpleNamespace

import pytest

from web.runtime import BuildError

# Made up, and in pieces so that no scanner takes this file for a leak.
RANDOM = "q7Zp2Lm9Xc4Vb8Nk3Jh6Gf1Ds5Aw0ErT4yUi"
PRIVATE_KEY = "-----BEGIN OPENSSH " + "PRIVATE KEY-----\nb3BlbnNzaA"
PYGBAG_GITIGNORE = "*.wav\n*.mp3\n*.pyc\n*.egg-info\n*-pygbag.???\n/build\n/dist\n"


def zipped(name):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(name, "x")
    return file.getvalue()


def test_a_credential_by_name_is_left_out_and_each_is_named(project):
    names = "secrets.json credentials.json prod.env id_rsa server.pem release.keystore".split()  # noqa: SIM905
    names += ["deploy/Client_Secret_12.json", "static/API-KEY.txt", ".env.local"]
    harmless = ["keys.json", "secret_level.txt", "secrets.png", "levels/secret.txt", "id_rsa.pub"]
    made = project(dict.fromkeys(names + harmless, "x"))
    assert made.files.keys() == {"main.py", *harmless}
    assert made.told == f"Left out (credential): {', '.join(sorted(names))}"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("notes.txt", PRIVATE_KEY),
        ("notes.txt", PRIVATE_KEY.encode("utf-16")),
        ("deploy.sh", f"export BUTLER_API_KEY={RANDOM}\r\n"),
        ("keys.json", f'{{"access_token": "{RANDOM}"}}'),
        ("token.txt", f"\ufeff{RANDOM}\r\n"),
        ("upload.py", f"go('gh{'p'}_{RANDOM}')"),
        ("upload.py", f"go('s{'k'}-proj-{RANDOM}')"),
        ("aws.csv", "me,AK" + "IAQ7ZP2LM3XC4VB5NK,"),
        ("scores.ini", "address = postgres://me:hunter2@db.example.org/scores"),
        ("setup.cfg", "DB_PASSWORD=hunter2\n"),
        ("backup.dat", zipped("game/.env")),
    ],
)
def test_a_credential_by_content_is_left_out_and_named(project, name, content):
    made = project({name: content})
    assert made.files.keys() == {"main.py"}
    assert made.told == f"Left out (credential): {name}"


@pytest.mark.parametrize(
    "text",
    [
        'LEVEL_PASSWORD = "swordfish"\nsecret = "the_door_is_behind_the_2nd_waterfall"',
        'token = tokens.player2token_at_position(x)\nAPI_KEY = "your-api-key-goes-here"',
        'token = self.player1token_position_x\nsecret_level = "levels/world1b/secret.json"',
        'db_password = os.environ["DB_PASSWORD"]\nurl = f"mysql://{user}:{password}@host"',
        f'secret_room = "art/desk-{RANDOM}.png"\nmask_{RANDOM} = "http://example.org:80/a@b"',
    ],
)
def test_a_games_own_passwords_and_tokens_are_no_credentials(project, text):
    assert project({"main.py": text}).files == {"main.py": text.encode()}


@pytest.mark.parametrize(
    ("files", "name", "told"),
    [
        ({"main.py": "\nopen('secrets.json')"}, "secrets.json", "main.py, line 2 uses it"),
        ({"main.py": "open(ROOT / 'id_rsa')", ".gitignore": "id_*"}, "a/id_rsa", "line 1 uses it"),
        ({"main.py": "load_dotenv()"}, ".env", ".env is named as a credential"),
        ({"main.py": "open(f'level{n}.key')"}, "level2.key", "line 1 uses it"),
        ({"main.py": "from credentials import *"}, "credentials.py", "part of the game's code"),
        ({"main.py": "import a", "a.py": f"\nAPI_KEY = '{RANDOM}'"}, "a.py", "a.py, line 2, holds"),
        ({"main.py": f"TOKEN = '{RANDOM}'"}, "main.py", "main.py, line 1, holds a key"),
    ],
)
def test_one_that_the_code_needs_stops_the_build_until_it_is_allowed(project, files, name, told):
    with pytest.raises(BuildError, match=re.escape(told)) as stopped:
        project({name: "x"} | files)
    assert RANDOM not in str(stopped.value)
    line = re.search(r"publish-secrets = .*", str(stopped.value))[0]
    assert name in project({"loopcade.toml": line}).files


def test_one_that_the_code_can_do_without_is_only_left_out(project):
    code = "try: open('secrets.json')\nexcept OSError: pass\nopen('prod.env')"
    files = {
        "secrets.json": "",
        "prod.env": "",
        "loopcade.toml": 'leave-out = ["*.env", "!*.json"]',
    }
    assert project({"main.py": code} | files).files.keys() == {"main.py"}


@pytest.mark.parametrize(
    "written",
    ["./private/", r"private\keys[1].txt", "Private/", ".\\PRIVATE\\", " private//* ", "privé*"],
)
def test_leave_out_takes_a_path_as_people_write_it(project, written):
    name = "prive\u0301.txt" if "é" in written else "private/keys[1].txt"
    made = project({name: "x", "loopcade.toml": f"leave-out = ['{written}']"})
    assert name not in made.files


@pytest.mark.parametrize(
    ("name", "text", "told"),
    [
        ("loopcade.toml", 'leave-out = "private/, notes/"', 'own quotes: ["private/", "notes/"]'),
        ("loopcade.toml", 'leave-out = ["private notes"]', 'own quotes: ["private", "notes"]'),
        ("loopcade.toml", r'leave-out = ["private\notes"]', "Write / between folders"),
        ("loopcade.toml", r'leave-out = ["private\keys"]', "Write / between folders"),
        ("loopcade.toml", r"leave-out = ['C:\game\private']", "not a path from the game's own"),
        ("loopcade.toml", "leave-out = ['../my-game/private']", "not a path from the game's own"),
        ("loopcade.toml.txt", "", "Name it exactly loopcade.toml"),
        ("Loopcade.TOML", "", "Name it exactly loopcade.toml"),
        ("gitignore.txt", "", "Name it exactly .gitignore"),
        (".gitignore", "private/".encode("utf-16"), "another encoding. Save it as UTF-8"),
        (
            ".gitignore",
            b"build/\n" + "private/".encode("utf-16-le"),
            "another encoding. Save it as UTF-8",
        ),
        (".gitignore", "privé/".encode("cp1252"), "Save it as UTF-8"),
    ],
)
def test_a_rule_that_would_not_be_heard_is_refused(project, name, text, told):
    with pytest.raises(BuildError, match=re.escape(told)):
        project({name: text, "private/a": "", "notes/a": ""})


@pytest.mark.parametrize("ignores_case", [True, False])
def test_gitignore_is_read_as_git_reads_it_there(project, tmp_path, ignores_case):
    (tmp_path / "mine").write_text("todo.md")
    settings = {"ignoreCase": str(ignores_case), "excludesFile": tmp_path / "mine"}
    for command in ["init", "-q"], *(["config", f"core.{k}", v] for k, v in settings.items()):
        subprocess.run(["git", *command], cwd=tmp_path, check=True)
    made = project({".gitignore": "Private/", "private/a": "", "todo.md": ""})
    assert made.files.keys() == {"main.py", *["private/a"] * (not ignores_case)}


def test_a_junction_is_a_link_though_it_says_that_it_is_none(project, tmp_path, monkeypatch):
    def as_on_windows(folder, scandir=os.scandir):
        kept = "name", "path", "is_dir", "is_file", "stat"
        entries = [{name: getattr(entry, name) for name in kept} for entry in scandir(folder)]
        return [SimpleNamespace(**entry, is_symlink=lambda: False) for entry in entries]

    project({"diary.txt": ""}, "elsewhere")
    project({})
    (tmp_path / "my-game/art").symlink_to(tmp_path / "elsewhere")
    monkeypatch.setattr(
        "web.build.read.listing.os", SimpleNamespace(**vars(os) | {"scandir": as_on_windows})
    )
    assert project({}).told == "Left out (link to outside the game): art/"


WORKING_FILES = ["art/hero.PSD", "tests/test_a.py", "tests/a.json", "test_level.py", "old.zip"]


def test_what_is_no_part_of_the_game_is_left_out(project):
    names = [*WORKING_FILES, "tools/node_modules/a/b.js", "Tool.EXE", "art/hero.png"]
    made = project(dict.fromkeys(names, "") | {"main.py": "load(join('art', 'hero.png'))"})
    assert made.files.keys() == {"main.py", "art/hero.png", "tools/"}
    assert "Left out (nothing loads it): art/hero.PSD, old.zip, test_level.py, tests/" in made.told


def test_such_a_file_is_published_if_the_game_uses_it(project):
    code = "import test_level\nread('art/hero.PSD', f'{\"old\"}.zip', listdir('tests'))"
    made = project(dict.fromkeys(WORKING_FILES, "") | {"main.py": code})
    assert made.files.keys() == {"main.py", *WORKING_FILES} - {"tests/test_a.py"}


@pytest.mark.parametrize(
    "code",
    [
        "Sound('sfx/hop2.wav')",
        "Sound(f'sfx/hop{n}.wav')",
        "[Sound(join('sfx', name)) for name in listdir('sfx')]",
        "Sound(FOLDER + '%s.wav' % ('hop2'))",
        "Sound(json.load(open('sounds.json'))['hop'])",
    ],
)
def test_sounds_that_git_ignores_are_published_if_the_game_plays_them(project, code):
    files = {"sfx/hop2.wav": "a", "memo.wav": "b", "takes/hop.mp3": "c"}
    data = {"sounds.json": '{"hop": "sfx/hop2.wav"}'} if "json" in code else {}
    made = project(files | data | {"main.py": code, ".gitignore": PYGBAG_GITIGNORE})
    assert made.files.keys() == {"main.py", "sfx/hop2.wav", *data}
    assert made.told == "Left out (.gitignore): memo.wav, takes/hop.mp3"


def test_pygbags_copies_that_git_ignores_go_with_their_originals(project):
    files = {"hop.wav": "big", "hop-pygbag.ogg": "small", "a.png": "big", "a-pygbag.png": "small"}
    private = {"b.png": "x", "b-pygbag.png": "x", ".gitignore": f"{PYGBAG_GITIGNORE}b.png\nsaves/"}
    made = project(files | private | {"main.py": "'hop.wav', 'saves/1'", "saves/1": "mine"})
    code = b"'hop.ogg', 'saves/1'"
    assert made.files == {"main.py": code, "hop.ogg": b"small", "a.png": b"small", "saves/": b""}


def test_the_account_gives_each_folders_size(project):
    made = project({"art/a/b.png": bytes(2_000_000), "art/c.png": bytes(500_000), "d": bytes(1200)})
    assert [line.split() for line in made.account.splitlines()[1:]] == [
        ["2.5", "MB", "2", "files", "art/"],
        ["1.2", "kB", "2", "files", "./"],
    ]
