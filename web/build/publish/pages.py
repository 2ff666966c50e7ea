"""Builds a project and publishes it from its git repository."""

from dataclasses import replace
from pathlib import Path

from ...runtime import BuildError
from ...runtime.cache import say
from ..options import Options
from ..pipeline import build
from ..read.project import read_project
from .addresses import settings_address, site_address

try:
    from git import GitCommandError, InvalidGitRepositoryError, Repo

    from .branch import BRANCH, open_branch, push_site, said_by
except ImportError as error:  # GitPython looks for the program as it is imported.
    raise BuildError(
        "Publishing needs git: https://git-scm.com/downloads. `loopcade zip` needs none."
    ) from error

ADD_REMOTE = "git remote add origin https://github.com/YOUR-NAME/YOUR-GAME.git"


def publish(folder: Path, options: Options, remote: str = "", url: str = "") -> str:
    """Returns what to tell its author."""
    try:
        repository = Repo(folder, search_parent_directories=True)
    except InvalidGitRepositoryError:
        raise BuildError(
            f"{folder} is not in a git repository. Make an empty public one on GitHub, and in "
            f"the game's folder run:\n    git init\n    {ADD_REMOTE}"
        ) from None
    with repository:
        try:
            return _publish(repository, folder, options, _remote(repository, remote), url)
        except GitCommandError as error:
            raise BuildError(f"git could not do it, and said:\n{said_by(error)}") from None


def _publish(repository: Repo, folder: Path, options: Options, remote: str, url: str) -> str:
    project = folder.relative_to(Path(repository.working_dir).resolve()).as_posix()
    branch = open_branch(repository, remote, project)
    remote_url = _setting(repository, f"remote.{remote}.url")
    url = url or read_project(folder, options.main).settings.url
    url = url or site_address(remote_url, branch.text_of("CNAME"))
    site = build(folder, replace(options, writes_id_file=False), lambda files: None, url)
    say("\n".join([*site.notes, f"Sending it to {remote}..."]))
    is_new = push_site(branch, site.files)

    lines = [f"{'Published to' if is_new else 'Already up to date:'} {BRANCH} on {remote}."]
    if url:
        lines.append(f"{'In a minute or two it' if is_new else 'It'} plays at {url}")
    else:
        lines.append(f"{remote} is not on GitHub. Its host's settings give the site's address.")
    if not branch.published and (settings := settings_address(remote_url)):
        lines.append(f'If that says 404, choose "Deploy from a branch" and {BRANCH} at {settings}')
    return "\n".join(lines)


def _remote(repository: Repo, wanted: str) -> str:
    names = str(repository.git.remote()).splitlines()
    if not names:
        raise BuildError(
            "This repository has no remote to publish to. Make an empty public repository on "
            f"GitHub, and run:\n    {ADD_REMOTE}"
        )
    name = wanted or ("origin" if len(names) > 1 else names[0])
    if name not in names:
        raise BuildError(f"Choose a remote with --remote. There are: {', '.join(names)}.")
    return name


def _setting(repository: Repo, name: str) -> str:
    return str(repository.git.config("--get", name, with_exceptions=False))
