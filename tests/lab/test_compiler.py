"""A long file is compiled in blocks, and means the same as it would in one piece."""

import pytest

from game.lab.compiler import compile_source
from game.lab.watchdog import CHECK

HELPERS = "".join(f"\ndef f{n}():\n    return {n}\n" for n in range(100))


def run(source):
    names = {CHECK: lambda line: True}
    for block in compile_source(source, "long.py").blocks:
        exec(block, names)
    return names


def test_an_edit_compiles_only_its_own_block_and_lines_keep_their_numbers():
    old = compile_source(HELPERS, "long.py")
    new = compile_source(HELPERS.replace("return 50", "while 0: pass"), "long.py")
    changed = [a is not b for a, b in zip(old.blocks, new.blocks, strict=True)]
    assert (len(changed) > 5, sum(changed)) == (True, 1)
    assert (new.loops, new.definitions["f99"]) == ({153: 153}, 299)
    assert run(HELPERS)["f99"].__code__.co_firstlineno == 299


def test_a_cut_inside_a_string_or_after_a_decorator_changes_nothing():
    assert run(f'text = """{HELPERS}"""')["text"] == HELPERS
    assert run(HELPERS.replace("\ndef", "@(lambda f: f())\n\ndef"))["f99"] == 99


def test_future_imports_reach_the_whole_file():
    assert run(f"from __future__ import annotations{HELPERS}\ndef g(x: Later): ...")["g"]


def test_a_syntax_error_has_its_own_line():
    with pytest.raises(SyntaxError) as raised:
        run(HELPERS.replace("return 50", "return (50"))
    assert raised.value.lineno == 153
