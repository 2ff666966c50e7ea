import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from web.runtime import BuildError, Toolchain, pins
from web.runtime.compiler import library_folder
from web.runtime.edits import Edit, apply_edits
from web.runtime.headers import retarget_config
from web.runtime.recipe import SDL_MIXER, TUNED


def rebuilt(recipe):
    return {
        new.source.name
        for old, new in zip(TUNED.libraries, recipe.libraries, strict=True)
        if library_folder(TUNED, old) != library_folder(recipe, new)
    }


def test_a_librarys_flag_rebuilds_only_that_library():
    changed = replace(SDL_MIXER, flags=(*SDL_MIXER.flags, "-DMUSIC_FLAC"))
    libraries = tuple(changed if each is SDL_MIXER else each for each in TUNED.libraries)
    assert rebuilt(replace(TUNED, libraries=libraries)) == {"SDL2_mixer"}


def test_a_flag_for_hot_code_spares_libraries_without_any():
    assert rebuilt(replace(TUNED, hot_flags=("-O3",))) == {
        *("SDL2", "SDL2_image", "SDL2_mixer", "pygame-ce")
    }


def test_a_pin_rebuilds_its_library_and_those_that_include_its_headers():
    def bump(source):
        return replace(source, version="9") if source is pins.FREETYPE else source

    libraries = tuple(
        replace(each, source=bump(each.source), uses=tuple(map(bump, each.uses)))
        for each in TUNED.libraries
    )
    assert rebuilt(replace(TUNED, libraries=libraries)) == {"FreeType", "SDL2_ttf", "pygame-ce"}


def test_edits_are_made_and_reported_as_a_diff(tmp_path):
    (tmp_path / "a.c").write_text("slow\nkept\n")
    diff = apply_edits(tmp_path, [Edit("a.c", "slow", "fast"), Edit("b.c", "", "new\n")])
    assert (tmp_path / "a.c").read_text() == "fast\nkept\n"
    assert {"--- a/a.c", "-slow", "+fast", "+++ b/b.c", "+new"} <= set(diff.splitlines())


def test_an_edit_that_no_longer_fits_stops_the_build(tmp_path):
    (tmp_path / "a.c").write_text("moved on\n")
    with pytest.raises(BuildError, match=r"a\.c.*slow"):
        apply_edits(tmp_path, [Edit("a.c", "slow", "fast")])


def test_the_python_headers_take_pyodides_values():
    native = "#define SIZEOF_LONG 8\n#define HAVE_FORK 1\n/* #undef HAVE_X */\n"
    settings = "{'HAVE_FORK': 0, 'HAVE_X': 1, 'OTHER': 3, 'SIZEOF_LONG': 4}"
    defines = retarget_config(native, settings).splitlines()[1:]
    assert defines == ["#define HAVE_X 1", "#define SIZEOF_LONG 4"]


def test_a_broken_toolchain_says_what_to_delete(tmp_path):
    toolchain = Toolchain(tmp_path)
    with pytest.raises(BuildError, match=f"delete {tmp_path}"):
        toolchain.run(toolchain.node)
    with pytest.raises(BuildError, match=f"(?s)its own words.*delete {tmp_path}"):
        toolchain.run(sys.executable, "-c", "raise SystemExit('its own words')")


def test_the_notices_name_each_source_and_the_patch_holds_our_changes(runtime):
    assert all(str(source) in runtime.notices for source in pins.SOURCES)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in runtime.notices
    patch = runtime.patch.read_text()
    assert "+++ b/src_c/alphablit.c" in patch
    assert "+++ b/pygame/pkgdata.py" in patch


def test_the_extension_names_no_folder_of_the_machine_that_built_it(runtime):
    code = runtime.extension.read_bytes()
    assert bytes(runtime.toolchain.root.parent) not in code
    assert b"loopcade-" not in code  # The prefix of scratch folders.


@pytest.mark.usefixtures("runtime")
def test_a_warm_check_loads_nothing_that_could_reach_the_network():
    check = "import sys, web.runtime; web.runtime.ensure_runtime(); print(*sys.modules)"
    root = Path(__file__).parents[3]
    loaded = subprocess.check_output([sys.executable, "-c", check], cwd=root, text=True).split()
    assert "web.runtime.compiler" in loaded
    assert not {"rattler", "httpx2", "unearth", "socket"} & set(loaded)
