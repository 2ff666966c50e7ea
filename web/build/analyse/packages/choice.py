"""Chooses the packages to ship: all that the script block names, and those that the code imports.

An import is met by an installed package, or by one that the project names. Its own name is never
downloaded, since anybody may have published a package under that.
"""

import sys
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from ....runtime import BuildError
from ...read.requirements import Declared, requirements_of, script_block
from .. import pygame_zero
from ..program import Program
from .download import UnavailableError, downloaded
from .installed import installed_packages
from .known import COMPILED, IMPOSSIBLE, PROVIDED, REMOVED, TOOLS
from .package import Package

IN_PAGE = {
    "python_version": "3.13",
    "python_full_version": "3.13.5",
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
}
PAGE_MODULES = "loopcade_"  # How the names start of those that a page's script provides.
NEVER_FETCHED = PROVIDED | {canonicalize_name(name) for name, _ in IMPOSSIBLE.values()}


@dataclass
class Packages:
    files: dict[str, bytes] = field(default_factory=dict)
    versions: dict[str, str] = field(default_factory=dict)  # By canonical name.
    owners: dict[str, str] = field(default_factory=dict)  # The package of each top-level module.
    notices: str = ""
    # By the name that is imported: the package's own name, and why it cannot work.
    impossible: dict[str, tuple[str, str]] = field(default_factory=IMPOSSIBLE.copy)
    troubles: list[str] = field(default_factory=list)  # Why one that is missing may be so.

    def account(self) -> str:
        listed = ", ".join(f"{name} {version}" for name, version in sorted(self.versions.items()))
        return listed and f"\nPackages: {listed}"


def packages_for(
    project: Path, files: Mapping[str, bytes], entry: str, library: Set[str]
) -> tuple[Packages, Program]:
    """`library` is the modules that the page has. The program has the packages' files too."""
    chooser = _Chooser(project, entry)
    program = Program(files, entry)
    for each in script_block(entry, files[entry]):
        if each.requirement.name not in program.top_modules:
            chooser.add(each)
    packages = chooser.packages
    tried = {*library, *IMPOSSIBLE, *sys.stdlib_module_names - REMOVED.keys()}
    while True:
        shipped = pygame_zero.trimmed(packages.files, files)
        packages.files = {name: data for name, data in shipped.items() if name not in files}
        if len(program.files) < len(files) + len(packages.files):
            program = Program({**files, **packages.files}, entry)
        missing = {top: used for top, used in _missing(program, files.keys()) if top not in tried}
        if not missing:
            return packages, program
        tried |= missing.keys()
        for top, is_reached in missing.items():
            chooser.provide(top, is_reached)


def _missing(program: Program, own: Set[str]) -> Iterator[tuple[str, bool]]:
    """Each module's top name, and whether the game is seen to reach its import. Those come last."""
    for name in sorted(program.may_run, key=lambda name: name in program.reached):
        for wanted in program.outlines[name].imports:
            if name in own:
                counts = not wanted.place.by_platform
            else:
                counts = name in program.always_imported and program.is_unconditional(name, wanted)
            top = wanted.module.partition(".")[0]
            is_ours = top in program.top_modules or top.startswith(PAGE_MODULES)
            if counts and top and not is_ours and program.find(name, wanted) is None:
                yield top, name in program.reached


class _Chooser:
    def __init__(self, project: Path, entry: str) -> None:
        self._project, self._entry = project, entry
        self._requirements = requirements_of(project, entry)
        self._declared: dict[str, Declared] = {
            canonicalize_name(each.requirement.name): each
            for each in reversed(self._requirements.declared)
            if _applies(each.requirement)
        }
        self._found: dict[str, Package | UnavailableError] = {}
        self._seen: set[Requirement] = set()
        self.packages = Packages(troubles=[*self._requirements.unread])

    @cached_property
    def _installed(self) -> dict[str, Package]:
        return installed_packages(self._project, self._entry)

    def provide(self, module: str, is_reached: bool) -> None:
        """Adds the package that has this module, if there is one."""
        is_known = module in self.packages.owners or module in self.packages.impossible
        if not is_known and (declared := self._provider(module, is_reached)):
            self.add(declared)

    def _provider(self, module: str, is_reached: bool) -> Declared | None:
        for name, package in self._installed.items():
            if module in package.modules and (is_reached or name not in TOOLS):
                here = Declared(Requirement(name), self._entry, 1)
                return self._declared.get(name, here)
        if module in pygame_zero.MODULES:  # This is no guess, and editors have a copy of their own.
            name = pygame_zero.PACKAGE
            return self._declared.get(name, Declared(Requirement(name), self._entry, 1))
        # Which package has it shows only once that is fetched, so the likeliest is tried first.
        unknown = self._declared.keys() - self._installed.keys() - NEVER_FETCHED
        for name in sorted(unknown, key=lambda name: (-_likeness(name, module), name)):
            if name == canonicalize_name(module) or (is_reached and name not in TOOLS):
                declared = self._declared[name]
                try:
                    if module in self._find(declared.requirement).modules:
                        return declared
                except UnavailableError as error:
                    self.packages.troubles.append(f"{declared.where}: {error}")
        return None

    def add(self, declared: Declared) -> None:
        """With all that it depends on."""
        queue = [(declared.requirement, "")]
        for wanted, extra in queue:
            if wanted in self._seen or not _applies(wanted, extra):
                continue
            self._seen.add(wanted)
            try:
                package = self._choose(wanted)
            except UnavailableError as error:
                raise BuildError(f"{declared.where}: {error}") from error
            for needed in (package and package.about.requires) or []:
                queue += [(Requirement(needed), each) for each in ("", *sorted(wanted.extras))]

    def _choose(self, wanted: Requirement) -> Package | None:
        name, versions = canonicalize_name(wanted.name), self.packages.versions
        if name in versions:
            if not wanted.specifier.contains(versions[name], prereleases=True):
                clash = f"{name} {versions[name]} was chosen, but another package needs {wanted}"
                raise UnavailableError(f"{clash}. Name a version that suits both.")
            return self._find(wanted)
        if name in self._declared and not wanted.url:  # `pip freeze` pins dependencies too.
            pinned = self._declared[name].requirement
            is_exact = any(each.operator == "==" for each in wanted.specifier)
            wanted = wanted if is_exact or not pinned.specifier else pinned
        self._found.pop(name, None)
        package = self._find(wanted)
        if package.needs_compiled_code:
            self.packages.impossible |= dict.fromkeys(package.modules, (package.name, COMPILED))
            return None
        versions[name] = package.version
        self.packages.owners |= dict.fromkeys(package.modules, package.name)
        self.packages.files |= package.files
        self.packages.notices += package.notice
        return package

    def _find(self, wanted: Requirement) -> Package:
        """The installed copy is the one that the game was tried with, and needs no network."""
        name = canonicalize_name(wanted.name)
        if name not in self._found:
            here = self._installed.get(name)
            try:
                if here and here.paths and wanted.specifier.contains(here.version, True):
                    self._found[name] = here
                else:
                    self._found[name] = downloaded(wanted, self._requirements.index_options)
            except UnavailableError as error:
                self._found[name] = (
                    here if here and here.paths and name in self._declared else error
                )
        if isinstance(found := self._found[name], UnavailableError):
            raise found
        return found


def _applies(wanted: Requirement, extra: str = "") -> bool:
    name = canonicalize_name(wanted.name)
    if name in NEVER_FETCHED or name in sys.stdlib_module_names:
        return False
    return not wanted.marker or wanted.marker.evaluate(IN_PAGE | {"extra": extra})


def _likeness(name: str, module: str) -> float:
    return SequenceMatcher(None, name, canonicalize_name(module)).ratio()
