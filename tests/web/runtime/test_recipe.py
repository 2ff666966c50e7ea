import io
import subprocess
import sys
import tarfile
from dataclasses import replace
from pathlib import Path

import pytest

from web.runtime import BuildError, Toolchain, ensure_toolchain, notices, pins
from web.runtime.asyncify import WEBKIT_LIMIT_BYTES
from web.runtime.compiler import library_folder
from web.runtime.edits import Edit, apply_edits
from web.runtime.recipe import LIBRARIES, SDL_MIXER, TUNED
from web.runtime.variants import VARIANTS
from web.runtime.wasm import pad_functions


def rebuilt(libraries=LIBRARIES, flags=TUNED):
    return {
        new.name
        for old, new in zip(LIBRARIES, libraries, strict=True)
        if library_folder(old, TUNED) != library_folder(new, flags)
    }


def test_a_librarys_flag_rebuilds_only_that_library():
    changed = replace(SDL_MIXER, flags=(*SDL_MIXER.flags, "-DMUSIC_FLAC"))
    assert rebuilt([changed if each is SDL_MIXER else each for each in LIBRARIES]) == {"SDL2_mixer"}


def test_a_flag_for_hot_code_spares_libraries_without_any():
    names = rebuilt(flags=replace(TUNED, hot=("-O3",)))
    assert {"SDL2", "pygame-ce", "Python's evaluator"} <= names
    assert not {"FreeType", "Python's core"} & names


def test_a_pin_rebuilds_its_library_and_those_that_include_its_headers():
    def bump(item):
        newer = replace(pins.FREETYPE, version="9")
        return replace(item, source=newer) if item.source is pins.FREETYPE else item

    libraries = [replace(bump(each), uses=tuple(map(bump, each.uses))) for each in LIBRARIES]
    assert rebuilt(libraries) == {"FreeType", "HarfBuzz", "SDL2_ttf", "pygame-ce"}


def test_edits_are_made_and_reported_as_a_diff(tmp_path):
    (tmp_path / "a.c").write_text("slow\nkept\n")
    diff = apply_edits(tmp_path, [Edit("a.c", "slow", "fast"), Edit("b.c", "", "new\n")])
    assert (tmp_path / "a.c").read_text() == "fast\nkept\n"
    assert {"--- a/a.c", "-slow", "+fast", "+++ b/b.c", "+new"} <= set(diff.splitlines())


def test_an_edit_that_no_longer_fits_stops_the_build(tmp_path):
    (tmp_path / "a.c").write_text("moved on\n")
    with pytest.raises(BuildError, match=r"a\.c.*slow"):
        apply_edits(tmp_path, [Edit("a.c", "slow", "fast")])


@pytest.mark.usefixtures("empty_cache")
def test_arm_linux_is_told_that_it_has_no_compiler(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("platform.machine", lambda: "aarch64")
    with pytest.raises(BuildError, match="no emscripten for Linux on aarch64") as failure:
        ensure_toolchain()
    assert "network" not in str(failure.value)


def test_a_broken_toolchain_says_what_to_delete(tmp_path):
    toolchain = Toolchain(tmp_path)
    with pytest.raises(BuildError, match=f"delete {tmp_path}"):
        toolchain.run(toolchain.node)
    with pytest.raises(BuildError, match=f"(?s)its own words.*delete {tmp_path}"):
        toolchain.run(sys.executable, "-c", "raise SystemExit('its own words')")


def test_the_notices_cover_all_that_is_compiled_or_shipped(runtime):
    assert all(f"\n{library.source}: " in runtime.notices for library in LIBRARIES)
    within = "expat", "libmpdec", "HACL*", "stb_vorbis", "stb_image", "musl", "freesansbold.ttf"
    assert all(name in runtime.notices for name in within)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in runtime.notices
    assert "GNU GENERAL PUBLIC LICENSE" in runtime.notices


def test_a_library_with_no_notice_stops_the_build(monkeypatch):
    monkeypatch.delitem(notices.LICENCES, pins.ZLIB)
    with pytest.raises(BuildError, match=r"zlib .* has no licence"):
        notices._sections(pins.ZLIB)


def test_the_lgpl_source_and_our_changes_are_published_with_the_notices(runtime):
    patch, source = runtime.published.values()
    assert all(name in runtime.notices for name in runtime.published)
    assert b"+++ b/src_c/alphablit.c" in patch
    assert b"+++ b/pygame/pkgdata.py" in patch
    with tarfile.open(fileobj=io.BytesIO(source)) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert {"src_c/alphablit.c", "src_py/sprite.py", "src/libmpg123/layer3.c"} <= names


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_a_variant_names_no_folder_of_the_machine_that_built_it(runtime, variant):
    code = b"".join(part.data for part in runtime.variant_parts(variant.name).values())
    assert bytes(runtime.folder.parent) not in code
    assert b"loopcade-" not in code  # The prefix of scratch folders.


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_no_function_is_too_long_for_webkit_to_optimise(runtime, variant):
    sizes = []
    code = runtime.variant_parts(variant.name)["python"].data
    pad_functions(code, lambda body: sizes.append(len(body)), 0)
    assert max(sizes) < WEBKIT_LIMIT_BYTES


def test_a_new_profile_rebuilds_only_the_evaluator():
    libraries = [replace(each, profile=each.profile and ":ir") for each in LIBRARIES]
    assert rebuilt(libraries) == {"Python's evaluator"}


@pytest.mark.usefixtures("runtime")
def test_a_warm_check_loads_nothing_that_could_reach_the_network():
    check = "import sys, web.runtime; web.runtime.ensure_runtime(); print(*sys.modules)"
    root = Path(__file__).parents[3]
    loaded = subprocess.check_output([sys.executable, "-c", check], cwd=root, text=True).split()
    assert "web.runtime.compiler" in loaded
    assert not {"rattler", "httpx2", "unearth", "socket"} & set(loaded)


def test_padding_changes_only_the_chosen_functions_and_the_sizes():
    small, large = b"\0\x0b", b"\0\x41\7\x1a\x0b"
    header, rest = b"\0asm\1\0\0\0", b"\x0b\1\0"
    module = header + b"\x0a\x0a\2\2" + small + b"\5" + large + rest
    padded = (
        header + b"\x0a\xcf\1\2\2" + small + b"\xc9\1" + large[:-1] + b"\1" * 196 + b"\x0b" + rest
    )
    assert pad_functions(module, lambda body: len(body) > 2, 200) == padded
