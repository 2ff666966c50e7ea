"""The gh-pages branch, here and on the remote.

Commits are made straight in git's object store, so the working tree and index are never touched.
Nothing is forced: each commit goes on top of the branch as it is.
"""

import io
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from git import Blob, Commit, GitCommandError, IndexEntry, IndexFile, Repo, Tree
from gitdb import IStream  # type: ignore[import-untyped]

from ...locations import ID_FILE, SETTINGS
from ...runtime import BuildError
from ..files import digest
from ..record import RECORD, parse_record, record_text
from ..write.changes import changes_for
from .addresses import without_credentials

BRANCH = "gh-pages"
REF = f"refs/heads/{BRANCH}"
MARK = "Loopcade-Project"  # A trailer of our commits, with the game's folder in the repository.
NO_JEKYLL = {".nojekyll": b""}  # Without it, Pages leaves out files whose names start with `_`.
FALLBACK_AUTHOR = {"NAME": "Loopcade", "EMAIL": "loopcade@localhost"}
UNCHANGED = "Nothing was changed."


@dataclass(frozen=True)
class PagesBranch:
    repository: Repo
    remote: str
    project: str  # The game's folder, within the repository.
    local: Commit | None
    published: Commit | None  # As the remote has it.
    tip: Commit | None  # The later of those two.

    def text_of(self, name: str) -> str:
        file = _files_of(self.tip).get(name)
        return _content(file).decode(errors="replace") if isinstance(file, Blob) else ""


def open_branch(repository: Repo, remote: str, project: str) -> PagesBranch:
    """Raises unless the branch is new, or is one that we made for this project."""
    local = repository.commit(REF) if BRANCH in repository.heads else None
    published = _fetch(repository, remote)
    for commit, where in (local, "This repository"), (published, f"The remote {remote}"):
        if commit:
            _refuse_others(repository, commit, where, project)
    tip = published or local
    if local and published and not repository.is_ancestor(local, published):
        if not repository.is_ancestor(published, local):
            raise BuildError(
                f"{BRANCH} has commits here that {remote} lacks, and the other way round. "
                f"{UNCHANGED} Merge the two, or rename yours: git branch -m {BRANCH} old-pages"
            )
        tip = local
    return PagesBranch(repository, remote, project, local, published, tip)


def push_site(branch: PagesBranch, files: Mapping[str, bytes]) -> bool:
    """Returns whether the remote had anything to gain."""
    repository, tip = branch.repository, branch.tip
    tree = _tree_with(repository, tip, {**NO_JEKYLL, **files})
    commit = tip if tip and tip.tree.binsha == tree.binsha else _commit(branch, tree)
    if commit != branch.published:
        alone = "--no-follow-tags", "--recurse-submodules=no"  # Whatever git's settings say.
        try:
            repository.git.push(*alone, "--", branch.remote, f"{commit}:{REF}")
        except GitCommandError as error:
            raise BuildError(
                f"{branch.remote} did not take the site. {UNCHANGED} git said:\n{said_by(error)}"
            ) from None
    # A branch that is checked out stays where its files are, and `git pull` brings it up to date.
    if f"branch {REF}" not in repository.git.worktree("list", "--porcelain").splitlines():
        repository.git.update_ref(REF, commit, branch.local or "")
    return commit != branch.published


def said_by(error: GitCommandError) -> str:
    text = error.stderr.strip().removeprefix("stderr: '").removesuffix("'")
    return "\n".join(f"    {line}" for line in without_credentials(text).splitlines() if line)


def _fetch(repository: Repo, remote: str) -> Commit | None:
    try:
        listed = str(repository.git.ls_remote("--", remote, REF)).split()
        if REF not in listed:
            return None
        repository.git.fetch("--no-tags", "--no-recurse-submodules", "--", remote, REF)
    except GitCommandError as error:
        raise BuildError(
            f"{remote} could not be reached. See that `git push` works here. git said:\n"
            f"{said_by(error)}"
        ) from None
    return repository.commit(listed[listed.index(REF) - 1])


def _refuse_others(repository: Repo, commit: Commit, where: str, project: str) -> None:
    ours = next(repository.iter_commits(commit, grep=f"^{MARK}: ", first_parent=True), None)
    if not ours:
        raise BuildError(
            f"{where} has a {BRANCH} branch that Loopcade did not make. {UNCHANGED} "
            "Rename that branch, or give the game a repository of its own."
        )
    earlier = str(ours.message).rpartition(f"{MARK}: ")[2].partition("\n")[0]
    folder = Path(repository.working_dir, earlier)
    is_still_there = any(folder.glob("*.py")) or any(
        (folder / name).exists() for name in (SETTINGS, ID_FILE)
    )
    if earlier != project and is_still_there:
        raise BuildError(
            f"{BRANCH} holds the game in {folder}, and a repository has one site. {UNCHANGED} "
            "Rename that branch, or give this game a repository of its own."
        )


def _tree_with(repository: Repo, tip: Commit | None, files: Mapping[str, bytes]) -> Tree:
    """The tip's files, with the site in place of the last one. Other people's files stay."""
    there = _files_of(tip)
    listed = there.get(RECORD)
    record = parse_record(_content(listed), BRANCH) if isinstance(listed, Blob) else {}

    def digest_of(name: str) -> str | None:
        if name not in there:
            return None
        file = there[name]
        return digest(_content(file)) if isinstance(file, Blob) else "not a file"

    advice = "Undo that change on the branch, or rename the branch."
    changes = changes_for(files, record, digest_of, f"The {BRANCH} branch", advice)
    written = {name: files[name] for name in changes.to_write}
    entries = {name: file for name, file in there.items() if not isinstance(file, Tree)}
    for name in changes.to_delete:
        del entries[name]
    for name, data in (written | {RECORD: record_text(changes.record)}).items():
        stored = repository.odb.store(IStream(Blob.type, len(data), io.BytesIO(data)))
        entries[name] = Blob(repository, stored.binsha, Blob.file_mode, name)
    with tempfile.TemporaryDirectory() as scratch:
        index = IndexFile(repository, Path(scratch, "index"))
        index.entries = {(name, 0): IndexEntry.from_blob(file) for name, file in entries.items()}
        return index.write_tree()


def _commit(branch: PagesBranch, tree: Tree) -> Commit:
    git = branch.repository.git
    try:
        git.var("GIT_AUTHOR_IDENT"), git.var("GIT_COMMITTER_IDENT")
        names = {}
    except GitCommandError:
        roles = "AUTHOR", "COMMITTER"
        names = {f"GIT_{r}_{key}": value for r in roles for key, value in FALLBACK_AUTHOR.items()}
    parent = ["-p", branch.tip] if branch.tip else []
    message = "-m", "Publish the game", "-m", f"{MARK}: {branch.project}"
    return branch.repository.commit(git.commit_tree(*parent, *message, tree, env=names))


def _files_of(commit: Commit | None) -> dict[str, Any]:
    """By path: its files, folders and submodules."""
    return {str(each.path): each for each in commit.tree.list_traverse()} if commit else {}


def _content(file: Blob) -> bytes:
    return bytes(file.data_stream.read())
