"""Pictures, sounds and fonts load as they do natively, once the build has seen them."""

import io
import json
from pathlib import Path

import pytest
from PIL import Image

from tests.web.runtime import media
from tests.web.runtime.media_samples import COMMON, RARER, midi, picture
from web.build.analyse.media import with_media
from web.runtime import pack_libraries

# How far, of 256, two decoders of a lossy format may differ.
LOSSY = {"jpg": 3, "ogg": 1, "mp3": 1, "opus": 1, "mod": 1}
LISTS = "import os, pygame\nos.listdir('art')\n"


@pytest.fixture
def built(project, runtime):
    def build(files):
        game = with_media(project(files).game)
        variant = pack_libraries(runtime, set().union(*game.needs.values())).variant
        return game, variant

    return build


@pytest.fixture
def in_page(run):
    def describe(files, variant):
        source = f"{Path(media.__file__).read_text()}\nimport json\n"
        printed = run(f"{source}print(json.dumps(describe({files!r})))", variant=variant)
        return json.loads(printed.splitlines()[-1])

    return describe


@pytest.mark.parametrize(("samples", "expected"), [(COMMON, "game"), (RARER, "media")])
def test_each_format_loads_as_it_does_natively(built, in_page, samples, expected):
    art = {f"art/{name}": data for name, data in samples.items()}
    game, variant = built({"main.py": f"{LISTS}pygame.Font"} | art)
    assert variant == expected
    ours = in_page({name: game.files[f"art/{name}"] for name in samples}, variant)
    faults = {}
    for name, native in media.describe(samples).items():
        pairs = zip(native["values"], ours[name]["values"], strict=False)
        error = max(abs(a - b) for a, b in pairs)
        if native["kind"] != ours[name]["kind"] or error > LOSSY.get(name.rpartition(".")[2], 0):
            faults[name] = native["kind"], ours[name]["kind"], error
    assert not faults


def test_a_cmyk_jpeg_has_its_colours_and_a_jpeg_can_be_saved(run):
    data = picture("CMYK", "jpeg")
    printed = run(f"""
import io, pygame
picture, file = pygame.image.load(io.BytesIO({data!r})), io.BytesIO()
pygame.image.save(pygame.transform.scale_by(picture, 16), file, "jpg")
print(file.getvalue().hex())""")
    saved = Image.open(io.BytesIO(bytes.fromhex(printed.splitlines()[-1])))
    right = Image.open(io.BytesIO(data)).convert("RGB").getpixel((0, 0))
    assert saved.getpixel((8, 8)) == pytest.approx(right, abs=6)


def test_midi_is_silence_of_the_same_length_and_the_build_says_so(built, in_page):
    game, variant = built({"main.py": LISTS, "art/a.mid": midi(1.5), "art/bad.mid": b"MThd?"})
    assert variant == "lean"
    assert sum("is MIDI" in note for note in game.notes) == 2
    heard = in_page({"a.mid": game.files["art/a.mid"]}, "game")["a.mid"]
    assert (heard["kind"], set(heard["values"])) == ([True, 1.5], {0})


@pytest.mark.parametrize("name", RARER)
def test_each_rarer_format_brings_the_decoders_and_their_licences(project, name):
    game = with_media(project({"main.py": f"load('{name}')", name: RARER[name]}).game)
    assert "_decoders" in game.needs["main.py"]
    assert "libxmp" in game.packages.notices


@pytest.mark.parametrize(
    ("main", "needed"),
    [
        ("load('hero.png')", False),
        ("load(f'{folder}/{name}.svg')", True),
        ("images.logo", True),
        ("load(BytesIO(b'<svg/>'))", True),
    ],
)
def test_a_file_that_the_game_never_loads_brings_no_decoders(project, main, needed):
    game = with_media(project({"main.py": main, "docs/logo.svg": RARER["a.svg"]}).game)
    assert ("_decoders" in game.needs["main.py"]) == needed


@pytest.mark.parametrize(
    ("level", "loaded"), [("hero.png", False), ("logo.svg tune.mid scan.tif", True)]
)
def test_naming_a_folder_does_not_load_all_that_is_in_it(project, level, loaded):
    art = {"logo.svg": RARER["a.svg"], "tune.mid": midi(1), "scan.tif": picture("RGB", "tiff")}
    files = {"main.py": "for name in open('1.lvl'): load(join('art', name)).midtop", "1.lvl": level}
    files["art/Credits.txt"] = "logo.svg, tune.mid and scan.tif are by Ann."
    game = with_media(project(files | {f"art/{name}": art[name] for name in art}).game)
    assert ("_decoders" in game.needs["main.py"]) == loaded
    assert any("is MIDI" in note for note in game.notes) == loaded
    assert game.files["art/scan.tif"].startswith(b"\x89PNG") == loaded


@pytest.mark.parametrize(
    ("files", "fonts"),
    [
        ({"main.py": "print('arial')"}, []),
        ({"main.py": "SysFont('papyrus', 9, True)"}, []),
        ({"main.py": "SysFont('Papyrus, Times New Roman', 9)"}, ["Tinos_400Regular"]),
        (
            {
                "main.py": "from a import *\nmatch_font(NAME, italic=1)",
                "a.py": "NAME = 'monospace'",
            },
            ["Cousine_400Regular", "Cousine_400Regular_Italic"],
        ),
        (
            {"main.py": "SysFont(*theme)", "theme.json": '{"font": "Comic Sans MS"}'},
            ["ComicRelief_400Regular", "ComicRelief_700Bold"],
        ),
    ],
)
def test_a_site_has_only_the_fonts_and_styles_that_the_game_names(project, files, fonts):
    packages = with_media(project(files).game).packages
    assert sorted(Path(name).stem for name in packages.files if name.endswith(".ttf")) == fonts
    assert ("SIL OPEN FONT LICENSE" in packages.notices) == bool(fonts)


def test_sysfont_gives_a_font_as_wide_as_arial_and_the_default_for_other_names(project, run):
    main = """
import pygame, pygame.freetype
pygame.init()
for bold in False, True:
    font = pygame.font.SysFont("Arial", 1000, bold)
    print(font.name, font.style_name, [font.metrics(letter)[0][4] for letter in "Aim"])
print(pygame.freetype.SysFont("helvetica", 9).name, "arial" in pygame.font.get_fonts())
print(pygame.font.SysFont("papyrus", 9).name, pygame.font.match_font("papyrus"))
"""
    files = with_media(project({"main.py": "SysFont('Arial', 9, True)"}).game).packages.files
    unpack = f"""
import os, sys
os.makedirs("/site/loopcade_fonts")
sys.path.append("/site")
sys.stderr = sys.stdout
for name, data in {files!r}.items():
    with open("/site/" + name, "wb") as file:
        file.write(data)
"""
    assert run(unpack + main).splitlines()[-4:] == [
        "Arimo Regular [667, 222, 833]",  # Arial's widths, in thousandths of an em.
        "Arimo Bold [722, 278, 889]",
        "Arimo True",
        "FreeSans None",
    ]
