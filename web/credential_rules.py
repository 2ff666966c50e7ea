"""Recognises keys, tokens and passwords, by a file's name or by what it holds.

The build uses this, and so does the Lab, in the page: so it imports nothing else of Loopcade's.
"""

import io
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

CREDENTIAL = "credential"
NAME = re.compile(
    r"""
    (.*[-_.])?(secrets|credentials?|creds|passwords|api[-_]?keys?)([-_.](dev|prod\w*|local))?
        (\.(json|toml|ya?ml|ini|cfg|conf|txt|xml|csv|properties|py))?
    | (client[-_]?secret|service[-_]?account|.*firebase-adminsdk).*\.json
    | .*\.(env|pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate|ovpn)
    | \.env\..* | id_(rsa|dsa|ecdsa|ed25519)([-_]\w+)? | [._]netrc | \.pypirc | butler_creds
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Each starts with plain text, which `re` finds about as fast as memory can be read.
FORMATS = {
    "a private key": [
        rb"-----BEGIN [A-Z ]*PRIVATE KEY",
        rb"PuTTY-User-Key-File-\d",
        rb"AGE-SECRET-KEY-1[0-9A-Z]{50}",
    ],
    "an AWS key": [rb"AKIA(?<![\w+/]....)[A-Z2-7]{16}(?![\w+/])"],
    "a GitHub token": [rb"gh[pousr]_[A-Za-z0-9]{36}", rb"github_pat_\w{40}"],
    "a GitLab token": [rb"glpat-[\w-]{20}"],
    "a Google key": [rb"AIza(?<![\w+/]....)[\w-]{35}(?![\w+/])", rb"GOCSPX-[\w-]{20}"],
    "a Slack token": [rb"xox[abprs]-\d[\w-]{20}"],
    "a PyPI token": [rb"pypi-AgE[\w-]{40}"],
    "an API key": [rb"sk-(?<![\w+/=-]...)(?=[\w-]{0,60}\d)[\w-]{0,40}\w{30}", rb"sk_live_\w{16}"],
    "a webhook's address": [rb"/api/webhooks/\d+/[\w-]{30}", rb"hooks\.slack\.com/services/\w+/"],
    "an address with a password": [rb"://[\w.%-]{1,64}:(?!pass(word)?@)[^\s:@/\"'{}$<]{3,64}@\w"],
}
# A game has passwords, keys and tokens of its own. So the value must look made by a machine, or
# the name must be that of an account.
VALUE = rb"[\w-]{0,20}[\"']?(?:: ?str)?[ \t]*[:=][ \t]*[\"']?"
WORDS = rb"(?=[\w/-]{0,40}[_.])[a-z_./-]++(?:\d++[a-z_./-]*+){0,2}+(?![\w+=])"  # level2secret_door
RANDOM = rb"(?!%b)" % WORDS
RANDOM += rb"(?=[\w+/.-]{0,40}[a-z]\d{1,9}[a-z])[\w+/.=-]{20,400}+(?<!\.\w{3})(?![(\[])"
ASSIGNMENTS = [
    *(word + VALUE + RANDOM for word in (rb"secret", rb"token", rb"passw", rb"api[-_]?key")),
    *(word + rb"[-_]?key" + VALUE + RANDOM for word in (rb"access", rb"private")),
    rb"password(?:(?<=db_.{8})|(?<=(?:ftp|sql)_.{8})|(?<=(?:smtp|mail)_.{8})|(?<=store.{8}))"
    rb"[\"']?(?:[ \t]*[:=][ \t]*[\"'][^\"'\s{$<]{4}|=[^\"'\s{$<(),]{4,64}\s)",
]
SAMPLE_BYTES = 4096
UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")


class Secret(NamedTuple):
    kind: str
    line: int = 0

    def describe(self, name: str) -> str:
        """With no `kind`, it is the file's name that gave it away."""
        if not self.kind:
            return f"{name} is named as a credential"
        return f"{name}{f', line {self.line},' * bool(self.line)} holds {self.kind}"


def is_credential_name(name: str) -> bool:
    return bool(NAME.fullmatch(name))


def find_secret(name: str, data: bytes) -> Secret | None:
    if data.startswith(b"PK\3\4"):
        import zipfile  # Slow to import, and the Lab checks only code.

        with suppress(zipfile.BadZipFile), zipfile.ZipFile(io.BytesIO(data)) as archive:
            inside = (each for each in archive.namelist() if is_credential_name(_base(each)))
            return next(map(Secret, inside), None)
    if data.startswith(UTF_16_MARKS):
        data = data[2:].replace(b"\0", b"")
    if b"\0" in data[:SAMPLE_BYTES]:
        return None  # Not text.
    # The file's own name counts as a variable's, for a `token.txt` that holds only the value.
    named = f"{_base(name).partition('.')[0]}=".encode(errors="replace")
    lower = (named + data.removeprefix(b"\xef\xbb\xbf") + b"\n").lower()
    searches = [(kind, pattern, data) for kind, each in FORMATS.items() for pattern in each]
    searches += [("a key or password", pattern, lower) for pattern in ASSIGNMENTS]
    for kind, pattern, text in searches:
        if found := re.search(pattern, text):
            return Secret(kind, text.count(b"\n", 0, found.start()) + 1)
    return None


def secrets_in_code(modules: Mapping[str, str]) -> list[str]:
    """A description of each, given the modules' texts by path."""
    found = {path: Secret("") for path in modules if is_credential_name(_base(path))}
    for path, text in modules.items():
        if secret := find_secret(path, text.encode(errors="replace")):
            found[path] = secret
    return [found[path].describe(path) for path in sorted(found)]


def _base(path: str) -> str:
    return path.rpartition("/")[2]
