"""A project's site is its own: title, description, pictures and pads."""

import io
import json
import re
import subprocess
import sys

import pygame
import pytest
from PIL import Image

from tests.sites import built
from web.build.assemble.icons import identity_files
from web.new import write_starter
from web.runtime import BuildError

CAPTION = "import names\ndisplay.set_caption(names.TITLE)"


@pytest.mark.parametrize(
    ("files", "title", "id"),
    [
        ({}, "My Game", "my-game"),
        ({"main.py": "display.set_caption('Zoë v1.2')"}, "Zoë v1.2", "zoe"),
        ({"main.py": CAPTION, "names.py": "TITLE = 'Moth'"}, "Moth", "moth"),
        ({"loopcade.toml": '\ufefftitle = "A"\r\nid = "B c"\r\n'}, "A", "b-c"),
        ({"loopcade.toml": 'title = "星"'}, "星", "[0-9a-f]{8}"),
    ],
)
def test_the_title_is_the_setting_or_the_caption_or_the_folder(project, files, title, id):
    identity = project(files).identity
    assert identity.title == title
    assert re.fullmatch(id, identity.id)
    assert json.loads(identity_files(identity)[0]["manifest.webmanifest"])["name"] == title


def test_the_projects_icon_is_scaled_to_each_size(project):
    icon, file = pygame.Surface((16, 8)), io.BytesIO()
    icon.fill("red")
    pygame.image.save(icon, file, "png")
    files, _ = identity_files(project({"art/icon.png": file.getvalue()}).identity)
    large = pygame.image.load(io.BytesIO(files["icon-512.png"]))
    assert (large.size, large.get_at((256, 256))) == ((512, 512), pygame.Color("red"))
    assert large.get_at((256, 10)).a == 0
    with pytest.raises(BuildError, match=r"none\.png cannot be read as a picture"):
        identity_files(project({"loopcade.toml": 'icon = "none.png"'}).identity)


def test_an_ico_of_pngs_gives_its_largest_and_an_unreadable_icon_is_passed_over(project):
    file = io.BytesIO()
    Image.new("RGBA", (64, 64), "red").save(file, "ico")
    files, warnings = identity_files(project({"favicon.ico": file.getvalue()}).identity)
    icon = pygame.image.load(io.BytesIO(files["icon-512.png"]))
    assert (icon.get_at((0, 0)), warnings) == (pygame.Color("red"), [])
    files, warnings = identity_files(project({"icon.png": "?", "cover.png": ""}, "b").identity)
    assert files == identity_files(project({}, "a/b").identity)[0]
    assert [each.split()[1] for each in warnings] == ["icon.png", "cover.png"]


def test_the_starter_passes_its_test_and_its_site_is_its_own(tmp_path):
    folder = tmp_path / "mine"
    write_starter(folder)
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=folder, check=True)
    settings = folder / "loopcade.toml"
    settings.write_text(settings.read_text().replace("Mine", "</script>{{loopcade.url}}"))
    with pytest.raises(BuildError, match=r"already has loopcade\.toml, main\.py"):
        write_starter(folder)

    site = built(folder, "https://example.org/mine/index.html")
    files, told = site.files, site.notes
    page = files["index.html"].decode()
    project = json.loads(re.search('id="release">(.*?)</script>', page)[1])["project"]
    assert project["title"] == "</script>{{loopcade.url}}"
    assert project["url"] == "https://example.org/mine/index.html"
    assert project["pads"][0] == {"key": "ArrowLeft", "label": "←", "side": "left"}
    assert "<title>&lt;/script&gt;{{loopcade.url}}</title>" in page
    assert 'content="Collect the coins with the arrow keys."' in page
    assert 'content="https://example.org/mine/preview.png"' in page
    assert not re.search(rb"platformer|codemirror|arcade", b"".join(files.values()), re.IGNORECASE)
    assert told[:-2] == ["Left out (hidden): .pytest_cache/"]
    assert told[-1].startswith("Public, for anyone with the link to read: 1 file, ")
