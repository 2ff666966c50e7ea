"""Run CPython's, pygame-ce's and NumPy's own tests in a browser, on our runtime.

    python -m tests.web.runtime.suites [--browser firefox] [MODULE...]

A module may also be the start of some modules' names, such as `numpy`.

It exits with 1 if anything fails that known_failures.txt does not explain.
"""

import argparse
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import nullcontext
from fnmatch import fnmatchcase
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from selenium.common import WebDriverException
from urllib3.exceptions import HTTPError

from tests.bench.bare import evaluate, open_bare_page, tree, write_bare_page
from tests.bench.host import hosted
from tests.browser.browsers import started
from web.runtime import ensure_runtime, pack_libraries, with_numpy
from web.runtime.download import unpacked
from web.runtime.pins import NUMPY, PYGAME, PYTHON

LIBRARY = "/lib/python3.13"
KNOWN = Path(__file__).with_name("known_failures.txt")
PATIENCE_SECONDS = 400

LANGUAGE = """augassign baseexception binop bool builtin bytes call class compare compile complex
    contains coroutines asyncgen decorators descr dict dictcomps dictviews enumerate exception_group
    except_star exceptions float format frame fstring funcattrs generators genexps global grammar
    hash index int isinstance iter keywordonlyarg list listcomps long memoryview module
    named_expressions patma positional_only_arg pow property raise range richcmp scope set slice
    sort str super syntax tuple type_params types unary unpack with yield_from"""
# For each linked module, and for the library files that we changed.
MODULES = """abc array ast atexit binascii bisect bz2 cmath codecencodings_cn codecencodings_hk
    codecencodings_iso2022 codecencodings_jp codecencodings_kr codecencodings_tw codecs
    collections context cprofile csv dataclasses datetime decimal deque errno faulthandler fileio
    functools gc hashlib heapq io itertools json locale marshal math memoryio mmap multibytecodec
    opcodes operator os pickle posix pyexpat queue random re select signal socket stat statistics
    string struct symtable sys thread time tokenize traceback tracemalloc typing unicodedata
    warnings weakref xml_etree_c zlib zoneinfo"""
PYGAME_MODULES = """blit color cursors display draw event font freetype gfxdraw image joystick key
    mask math mouse rect render scrap sprite surface transform window"""
# What games use of NumPy.
NUMPY_MODULES = {
    "_core": "function_base indexing multiarray numeric scalarmath shape_base ufunc umath",
    "fft": "helper pocketfft",
    "lib": "arraypad arraysetops function_base index_tricks shape_base twodim_base",
    "linalg": "linalg",
    "random": "direct generator_mt19937 random randomstate smoke",
}
PYTEST = ("_pytest", "iniconfig", "packaging", "pluggy", "pygments", "pytest")
MAKERS = {"test": "CPython", "pygame": "pygame-ce", "numpy": "NumPy"}
SUITES = (
    *(f"test.test_{name}" for name in f"{LANGUAGE} {MODULES}".split()),
    *(f"pygame.tests.{name}_test" for name in PYGAME_MODULES.split()),
    *("pygame.tests.surfarray_test", "pygame.tests.sndarray_test"),
    *(
        f"numpy.{package}.tests.test_{name}"
        for package, names in NUMPY_MODULES.items()
        for name in names.split()
    ),
)

LIST_TESTS = """
import importlib, js, os, sys, typing, unittest
from test import support

support.use_resources, support.verbose = [], 0  # Nothing that needs a network or gigabytes.
support.has_no_debug_ranges = lambda: False  # It would ask a C helper.
os.chdir("/tmp")

def flatten(suite):
    for each in suite:
        yield from flatten(each) if isinstance(each, unittest.TestSuite) else [each]

class Result(unittest.TestResult):
    def startTest(self, test):
        js.running = test.id()
    def addSuccess(self, test):
        js.outcomes[test.id()] = "passed"
    def addExpectedFailure(self, test, error):
        self.addSuccess(test)
    def addSkip(self, test, reason):
        js.outcomes[test.id().split(" (")[0]] = "skipped"
    def addError(self, test, error):
        if isinstance(error[1], ImportError) and error[1].name == "_testcapi":
            return self.addSkip(test, "")
        js.outcomes[test.id()] = ascii(f"failed: {{error[0].__name__}}: {{error[1]}}")[1:-1][:200]
    addFailure = addError
    def addSubTest(self, test, subtest, error):
        if error:
            self.addError(test, error)

js.running, js.outcomes = {module!r}, {{}}
try:
    module = importlib.import_module({module!r})
except (ImportError, unittest.SkipTest):
    # These are not in the runtime. Skip the tests that call them, not the whole module.
    def skip(*_, **__):
        raise unittest.SkipTest
    for name in "_testcapi _testinternalcapi _testlimitedcapi _testsinglephase ctypes dbm".split():
        sys.modules[name] = type(sys)(name)
        sys.modules[name].__getattr__ = lambda n: getattr(object(), n) if "__" in n else skip
    module = importlib.import_module({module!r})
suite = unittest.defaultTestLoader.loadTestsFromModule(module)
# pygame's interactive tests ask a person to look at the screen.
tests = [t for t in flatten(suite) if "interactive" not in getattr(t, "__tags__", ())]
_ = unittest.TestSuite(t for t in tests if t.id() not in {done!r}).run(Result())
"""
RUN_PYTEST = "import numpy_suite; numpy_suite.run({module!r}, {done!r})"


def needs_numpy(module):
    return module.startswith(("numpy", "pygame.tests.surfarray", "pygame.tests.sndarray"))


def run_module(browser, url, module):
    """Python does not survive a crash in C, so after one the rest is run in a new page."""
    outcomes = {}
    script = RUN_PYTEST if module.startswith("numpy") else LIST_TESTS
    while module not in outcomes:
        open_bare_page(browser, url)
        try:
            evaluate(browser, script.format(module=module, done=set(outcomes)))
            return outcomes | browser.execute_script("return outcomes")
        except RuntimeError as error:
            running, so_far = browser.execute_script("return [running, outcomes]")
            culprit = module if running in outcomes else running
            cause = str(error).strip().splitlines()[-1]
            kind = "skipped" if "SkipTest" in cause else "crashed"
            outcomes |= so_far | {culprit: f"{kind}: {cause}"}
    return outcomes


def write_page(folder, has_numpy):
    with (
        unpacked(PYGAME, ("test", "examples/data")) as pygame,
        unpacked(PYTHON, ("Lib",)) as python,
        unpacked(NUMPY, ("numpy/",)) if has_numpy else nullcontext() as numpy,
    ):
        files = tree(pygame / "test", f"{LIBRARY}/pygame/tests")
        files |= tree(pygame / "examples/data", f"{LIBRARY}/pygame/examples/data")
        files |= tree(python / "Lib/test", f"{LIBRARY}/test")
        files[f"{LIBRARY}/_pydecimal.py"] = python / "Lib/_pydecimal.py"
        if not has_numpy:
            return write_bare_page(folder, "ours", files)
        # As a game has it: precompiled.
        libraries = pack_libraries(with_numpy(ensure_runtime()), ["numpy.*"])
        return write_bare_page(folder, "ours", files | numpy_tests(numpy), libraries.parts)


def numpy_tests(source):
    """With this machine's pytest, which is pure Python."""
    files = {f"{LIBRARY}/numpy_suite.py": Path(__file__).with_name("numpy_suite.py")}
    for package in NUMPY_MODULES:
        files |= tree(source / f"numpy/{package}/tests", f"{LIBRARY}/numpy/{package}/tests")
    for name in PYTEST:
        files |= tree(Path(find_spec(name).origin).parent, f"{LIBRARY}/{name}")
    return files | {f"{LIBRARY}/py.py": Path(find_spec("py").origin)}


def all_results(browser_name, modules):
    for has_numpy, group in groupby(sorted(modules, key=needs_numpy), needs_numpy):
        with (
            tempfile.TemporaryDirectory() as scratch,
            hosted(write_page(Path(scratch, "page"), has_numpy)) as host,
        ):
            yield from results(host.url, browser_name, group)


def results(url, browser_name, modules):
    waiting = list(modules)
    while waiting:
        with started(browser_name) as browser:
            browser.command_executor.client_config.timeout = PATIENCE_SECONDS
            browser.set_script_timeout(PATIENCE_SECONDS)
            while waiting:
                module = waiting.pop(0)
                try:
                    yield module, run_module(browser, url, module)
                except (WebDriverException, HTTPError) as error:
                    yield module, {module: f"stopped: {type(error).__name__}"}
                    break


def summary(outcomes):
    kinds = Counter(outcome.partition(":")[0] for outcome in outcomes)
    return ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("modules", nargs="*", default=SUITES, help="such as test.test_math")
    parser.add_argument("--browser", default="chromium", choices=("chromium", "firefox", "webkit"))
    arguments = parser.parse_args()
    known = [line for line in KNOWN.read_text().splitlines() if line and not line.startswith("#")]
    modules = [
        module
        for name in arguments.modules
        for module in [each for each in SUITES if f"{each}.".startswith(f"{name}.")] or [name]
    ]
    everything, unexplained = defaultdict(list), 0
    for module, outcomes in all_results(arguments.browser, modules):
        print(f"{module}: {outcomes.get(module) or summary(outcomes.values())}", flush=True)
        everything[module.partition(".")[0]] += outcomes.values()
        for name, outcome in outcomes.items():
            if not outcome.startswith(("passed", "skipped")):
                is_new = not any(fnmatchcase(name, pattern) for pattern in known)
                unexplained += is_new
                print(f"  {'NEW  ' if is_new else 'known'} {name} {outcome}", flush=True)
    for package, outcomes in everything.items():
        print(f"{MAKERS[package]}: {summary(outcomes)}")
    print(f"Unexplained: {unexplained}")
    return int(unexplained > 0)


if __name__ == "__main__":
    sys.exit(main())
