"""Our changes to the Python files of CPython and pygame-ce. Most put off importing something that
few games use."""

from .edits import Edit, own_file

_DATACLASS_DOC = """\
class _SignatureAsDoc:
    def __get__(self, instance, cls):
        import inspect
        try:
            text_sig = str(inspect.signature(cls)).replace(' -> None', '')
        except (TypeError, ValueError):
            text_sig = ''
        cls.__doc__ = cls.__name__ + text_sig
        return cls.__doc__


"""
_SETTINGS = "build_time_vars = {'ABIFLAGS': '', 'Py_GIL_DISABLED': 0, 'WITH_DOC_STRINGS': 1}\n"

PYTHON_EDITS = (
    Edit("_bridge.py", "", own_file("_bridge.py")),
    Edit("_library.py", "", own_file("_library.py")),
    Edit("_pygbag.py", "", own_file("_pygbag.py")),
    Edit("webbrowser.py", "", own_file("page_webbrowser.py")),
    Edit("_threads.py", "", own_file("_threads.py")),
    Edit("threading.py", "import _thread\n", "import _thread\nimport _threads\n"),
    Edit("threading.py", "_CRLock = _thread.RLock", "_CRLock = None"),
    Edit("queue.py", "from _queue import SimpleQueue", "SimpleQueue = None"),
    Edit("_sysconfigdata__emscripten_.py", "", _SETTINGS),
    # dataclasses wants `inspect` only to read annotations and to invent a docstring.
    Edit("dataclasses.py", "import inspect\n", ""),
    Edit(
        "dataclasses.py",
        "inspect.get_annotations(cls)",
        "dict(cls.__dict__.get('__annotations__') or {})",
    ),
    Edit("dataclasses.py", "str(inspect.signature(cls)).replace(' -> None', '')", "''"),
    Edit("dataclasses.py", "(cls.__name__ + text_sig)", "_SignatureAsDoc()"),
    Edit("dataclasses.py", "def _process_class(", f"{_DATACLASS_DOC}def _process_class("),
    # Only the full variant has unicodedata, yet an error in a line with accents must be shown.
    Edit(
        "traceback.py",
        "    if line.isascii():",
        "    if line.isascii() or 'unicodedata' not in sys.builtin_module_names:",
    ),
)

_PYGAME_ON_DEMAND = """\
def __getattr__(name):
    import importlib

    if name in ("scrap", "system", "typing"):
        return importlib.import_module(f"pygame.{name}")
    if name == "print_debug_info":
        return importlib.import_module("pygame._debug").print_debug_info
    raise AttributeError(f"module 'pygame' has no attribute {name!r}")


"""
_SYSTEM_FONTS = """\
    if sys.platform == "emscripten":
        try:
            import loopcade_fonts
        except ImportError:
            return fonts
        for name, bold, italic, file in loopcade_fonts.FONTS:
            _addfont(name, bold, italic, join(dirname(loopcade_fonts.__file__), file), fonts)
"""
_SDL2_ON_DEMAND = """\
def __getattr__(name):
    if name in ("audio", "controller", "touch") or name.startswith("__") and name != "__all__":
        raise AttributeError(name)
    video = __import__("importlib").import_module("pygame._sdl2.video")
    return video if name == "video" else getattr(video, name)
"""
_INIT = "pygame/__init__.py"
PYGAME_EDITS = (
    Edit("pygame/pkgdata.py", "", own_file("pkgdata.py")),
    Edit("pygame/scrap.py", "", own_file("page_scrap.py")),
    Edit("pygame/_message_box.py", "", own_file("page_message_box.py")),
    Edit("pygame/_sdl2/video.py", "", own_file("page_sdl2_video.py")),
    Edit("pygame/_sdl2/__init__.py", "", _SDL2_ON_DEMAND),
    Edit(_INIT, "import pygame.scrap", "pass"),
    Edit(_INIT, "import platform\n", "platform = None\n"),
    Edit(_INIT, "platform.python_version()", "sys.version.split()[0]"),
    Edit(_INIT, "import pygame._debug\n    from pygame._debug import print_debug_info", "pass"),
    Edit(_INIT, "    import pygame.system\n", ""),
    Edit(_INIT, "from pygame._data_classes import PowerState as power_state", "pass"),
    Edit(_INIT, '    power_state.__module__ = "pygame.system"\n    del power_state\n', ""),
    Edit(_INIT, "import pygame.typing", "pass"),
    Edit(_INIT, "def packager_imports(", f"{_PYGAME_ON_DEMAND}def packager_imports("),
    # A page's system fonts are a package that the build adds, with those that the game names.
    Edit("pygame/sysfont.py", '    if sys.platform == "emscripten":\n', _SYSTEM_FONTS),
    # Any other name gives the default font. Players can do nothing about that, so are not told.
    Edit("pygame/sysfont.py", "import difflib\n", ""),
    Edit("pygame/sysfont.py", "matches = difflib.", "matches = [] and difflib."),
    Edit("pygame/sysfont.py", "warnings.warn(", "str("),
)
