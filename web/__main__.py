"""What build.sh runs: the `loopcade` command, building into the checkout."""

from .cli import CHECKOUT, run
from .locations import ROOT

run(CHECKOUT, home=ROOT, default="build")
