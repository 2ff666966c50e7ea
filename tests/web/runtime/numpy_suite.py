"""Runs in the page, for suites.py: one of NumPy's test modules, under pytest."""

import os
import sys
from types import CodeType
from unittest.mock import MagicMock

import js
import numpy.ctypeslib  # Before there is a stand-in for ctypes.
import numpy.testing
import pytest

# These are not in the runtime. Skip the tests that name them, not the whole module.
ABSENT = (
    *(
        "ctypes",
        "hypothesis",
        "hypothesis.extra",
        "hypothesis.extra.numpy",
        "hypothesis.strategies",
    ),
    *(f"numpy._core._{name}_tests" for name in ("multiarray", "operand_flag", "rational", "umath")),
)
SETTINGS = """\
[pytest]
addopts = -m "not slow" --assert=plain --capture=no -qq --tb=no
    -p no:cacheprovider -p no:faulthandler -p no:logging
markers =
    slow
    slow_pypy
    leaks_references
    valgrind_error
filterwarnings =
    error
    ignore:the matrix subclass is not
    ignore::pytest.PytestWarning
"""


def names_in(code):
    inner = (each for each in code.co_consts if isinstance(each, CodeType))
    return {*code.co_names}.union(*map(names_in, inner))


class Reporter:
    def __init__(self, module, done):
        self.module, self.done = module, done

    def name_of(self, test):
        return ".".join([self.module, *test.nodeid.split("::")[1:]])

    def pytest_collectreport(self, report):
        if report.failed:
            js.outcomes[self.module] = f"failed: {ascii(report.longreprtext)[-300:]}"

    def pytest_collection_modifyitems(self, items):
        items[:] = [test for test in items if self.name_of(test) not in self.done]

    def pytest_runtest_setup(self, item):
        js.running = self.name_of(item)
        used = [vars(item.module).get(name) for name in names_in(item.function.__code__)]
        used += item.callspec.params.values() if hasattr(item, "callspec") else ()
        if any(isinstance(each, MagicMock) for each in used):
            pytest.skip()

    def pytest_runtest_makereport(self, item, call):
        if call.excinfo:
            self.cause = ascii(f"{call.excinfo.typename}: {call.excinfo.value}")[1:-1][:200]

    def pytest_runtest_logreport(self, report):
        if report.failed:
            js.outcomes[self.name_of(report)] = f"failed: {self.cause}"
        elif report.skipped or report.when == "call":
            js.outcomes[self.name_of(report)] = report.outcome


def run(module, done):
    for name in ABSENT:
        sys.modules[name] = MagicMock()
        package, _, short = name.rpartition(".")
        if package:
            setattr(sys.modules[package], short, sys.modules[name])
    sys.modules["hypothesis"].given = lambda *_, **__: pytest.mark.skip
    sys.modules["hypothesis"].settings = lambda *_, **__: pytest.mark.skip
    sys.modules["numpy._core._rational_tests"].rational.dtype = numpy.dtype(object)
    os.chdir("/tmp")
    with open("pytest.ini", "w") as settings:  # noqa: PTH123
        settings.write(SETTINGS)
    js.running, js.outcomes = module, {}
    file = f"{numpy.__path__[0]}/{module.partition('.')[2].replace('.', '/')}.py"
    status = pytest.main(["-c", "pytest.ini", file], plugins=[Reporter(module, done)])
    if status not in (
        pytest.ExitCode.OK,
        pytest.ExitCode.TESTS_FAILED,
        pytest.ExitCode.INTERRUPTED,
    ):
        raise RuntimeError(f"pytest ended with {status!r}")
