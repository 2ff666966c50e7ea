"""Commands that a message suggests, written so that cmd, PowerShell and sh all take them."""

import os
import re
import shlex

PLAIN = re.compile(r"[\w./:=+\\-]+" if os.name == "nt" else r"[\w./:=+-]+")
# PowerShell or sh would act on these even between double quotes.
ACTIVE = re.compile(r"[$`“”]" if os.name == "nt" else r'[$`"\\!]')


def quoted(word: object) -> str:
    """Double quotes where they will do, since cmd takes single ones as part of the name."""
    text = str(word)
    if PLAIN.fullmatch(text):
        return text
    if not ACTIVE.search(text):
        return f'"{text}"'
    return "'" + text.replace("'", "''") + "'" if os.name == "nt" else shlex.quote(text)
