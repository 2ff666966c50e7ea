"""What a remote's URL says about the site's address, and what must not be shown of it."""

import re

GITHUB = re.compile(
    r"(?:^|[/@])(?:ssh\.|www\.)?github\.com(?::\d+(?=/.+/))?[:/]+([\w-]+)/([\w.-]+?)(?:\.git)?/*$",
    re.IGNORECASE,
)
DOMAIN = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)+", re.IGNORECASE)


def site_address(remote_url: str, cname: str) -> str:
    """`cname` is the text of the file in which GitHub keeps a site's own domain. "" if unknown."""
    if DOMAIN.fullmatch(cname.strip()):
        return f"https://{cname.strip()}/"
    if not (found := GITHUB.search(remote_url)):
        return ""
    site, name = f"{found[1].lower()}.github.io", found[2]
    return f"https://{site}/" if name.lower() == site else f"https://{site}/{name}/"


def settings_address(remote_url: str) -> str:
    found = GITHUB.search(remote_url)
    return f"https://github.com/{found[1]}/{found[2]}/settings/pages" if found else ""


def without_credentials(text: str) -> str:
    """A URL may hold a password or token before its host, or in its query."""
    return re.sub(r"(://[^\s?]*)\?[^\s']*", r"\1", re.sub(r"://\S*@", "://", text))
