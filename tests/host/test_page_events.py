"""tsc checks the page against events.d.ts. This checks that file against Python's side."""

import inspect
import re
from typing import get_args

from game.host.events import HostEvent
from game.host.key_labels import KeyLabels
from game.host.pad_layouts import standard_pad
from web.locations import ROOT

RECEIVERS = {kind.__name__: kind for kind in get_args(HostEvent)} | {
    "UnmappedGamepad": standard_pad,
    "KeyLabel": KeyLabels.learn,
    "KeyLayout": KeyLabels.learn_layout,
    "Sound": lambda: None,
}


def test_python_takes_each_event_with_and_without_its_optional_fields():
    declarations = (ROOT / "web/arcade/host/events.d.ts").read_text("utf-8")
    events = dict(re.findall(r'type: "(\w+)";(.*?)\n}', declarations, re.DOTALL))
    assert events.keys() == RECEIVERS.keys()
    for kind, body in events.items():
        fields = dict(re.findall(r"^  (\w+)(\??):", body, re.MULTILINE))
        parameters = inspect.signature(RECEIVERS[kind]).parameters.values()
        needed = {each.name for each in parameters if each.default is each.empty} - {"self"}
        assert fields.keys() <= {each.name for each in parameters}, kind
        assert needed <= {name for name, optional in fields.items() if not optional}, kind
