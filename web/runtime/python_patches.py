"""Our changes to the Python files of pygame-ce and Pyodide. Most let the page start with fewer
modules: see additions/_on_demand.py."""

from .edits import Edit, own_file

PYGAME_EDITS = (
    # The package's Python files stay in the library's zip, where its extension and font cannot be.
    Edit(
        "pygame/__init__.py",
        "    try:\n        import pygame.base as pygame_static\n",
        '    __file__ = "/lib/python3.13/site-packages/pygame/__init__.py"\n'
        "    __path__.append(os.path.dirname(__file__))\n"
        "    try:\n        import pygame.base as pygame_static\n",
    ),
    Edit("pygame/pkgdata.py", "", own_file("pkgdata.py")),
    Edit(
        "pygame/sysfont.py",
        "    pygame_folder = os.path.dirname(",
        '    sys.modules["_whole_library"].fetch_for("pygame/freesansbold.ttf")\n'
        "    pygame_folder = os.path.dirname(",
    ),
)

PYODIDE_EDITS = (
    Edit("_whole_library.py", "", own_file("_whole_library.py")),
    Edit("_quick_zip.py", "", own_file("_quick_zip.py")),
    Edit("_on_demand.py", "", own_file("_on_demand.py")),
    Edit(
        "_pyodide/__init__.py",
        "from . import _base",
        "import _quick_zip, _on_demand\nfrom . import _base",
    ),
    # The event loop is now set up when asyncio is first used.
    Edit(
        "pyodide/__init__.py",
        "from .webloop import _initialize_event_loop\n\n"
        "_initialize_event_loop()\ndel _initialize_event_loop\n",
        "",
    ),
    # Two base classes that add nothing would bring in importlib.resources.
    Edit(
        "_pyodide/_importhook.py",
        "from importlib.abc import Loader, MetaPathFinder",
        "Loader = MetaPathFinder = object",
    ),
    # Working out a signature for each built-in function's help text takes `inspect`.
    Edit(
        "_pyodide/docstring.py",
        "    from inspect import _empty, signature\n",
        '    if func.__doc__ is None:\n        return ""\n'
        "    from inspect import _empty, signature\n",
    ),
    # So does describing the one signature that every JavaScript function is given.
    Edit("_pyodide/jsbind.py", "no_default = Parameter.empty", "no_default = object()"),
    Edit(
        "_pyodide/jsbind.py",
        "kwparam_defaults.append(p.default)",
        "kwparam_defaults.append(no_default if p.default is Parameter.empty else p.default)",
    ),
    Edit(
        "_pyodide/jsbind.py",
        "func_to_sig_inner(_default_sig_stencil, None)",
        "JsFuncSignature(_default_sig_stencil, False, 0, (), (), py2js_default,"
        " (), (), (), py2js_default, js2py_default_call_result)",
    ),
    Edit("pyodide/code.py", "-> Signature | None:", '-> "Signature | None":'),
    # Wheels are made known to shutil when the first archive is unpacked.
    Edit(
        "pyodide/_package_loader.py",
        "if IN_BROWSER:\n    shutil.register_archive_format(",
        "from functools import cache\n\n\n@cache\ndef register_wheels():\n"
        "    shutil.register_archive_format(",
    ),
    Edit(
        "pyodide/_package_loader.py",
        "    if format:\n        format = get_format(format)",
        "    register_wheels()\n    if format:\n        format = get_format(format)",
    ),
    # Running a line of Python seldom needs the tokenizer or textwrap.
    Edit(
        "_pyodide/_base.py",
        "    source_io = StringIO(source)\n",
        '    if not source.rstrip().endswith(";") and "#" not in source:\n'
        "        return False\n    source_io = StringIO(source)\n",
    ),
    Edit(
        "_pyodide/_base.py",
        "source = dedent(source)",
        "source = dedent(source) if source[:1].isspace() else source",
    ),
    # dataclasses wants `inspect` only to read annotations and to invent a docstring.
    Edit(
        "dataclasses.py",
        "inspect.get_annotations(cls)",
        'dict(cls.__dict__.get("__annotations__") or {})',
    ),
    Edit("dataclasses.py", "str(inspect.signature(cls)).replace(' -> None', '')", "''"),
)
