"""Whether a game may block: wait in some other way than by `await`.

One that may is given the runtime's Asyncify variant too, for browsers without JSPI. A mistake in
that direction only slows it there, so any doubt counts.
"""

import re

from .program import Program

WAITS = re.compile(
    r"(^|\.)(event\.wait|time\.(wait|delay|sleep)|Thread|Timer|ThreadPoolExecutor|start_new_thread"
    r"|to_thread|run_until_complete|run_forever|Runner|stdin\.read\w*|message_box)$"
    r"|^(input|sleep|wait|delay)$"
)
# What a loop calls when it makes frames, or is waiting for something to change.
POLLS = re.compile(
    r"(^|\.)(flip|display\.update|present|event\.(get|poll|pump|peek)|tick(_busy_loop)?|get_busy"
    r"|get_pressed|get_ticks|time|monotonic|perf_counter|now)$"
)
NOT_POLLS = re.compile(r"transform\.flip$")


def may_block(program: Program) -> bool:
    outlines = [program.outlines[name] for name in program.reached]
    if not program.outlines[program.entry].ends_with_asyncio_run or any(
        each.error for each in outlines
    ):
        return True
    calls = [name for each in outlines for name, _ in each.calls]
    if any(map(WAITS.search, calls)) or calls.count("asyncio.run") > 1:
        return True
    functions = [block for each in outlines for block in each.functions]
    framing = {each.place.function for each in functions if _polls(each.calls, set())}
    loops = (loop for each in outlines for loop in each.loops if not loop.awaits)
    return any(_polls(loop.calls, framing) for loop in loops)


def _polls(calls: set[str], through: set[str]) -> bool:
    direct = (POLLS.search(call) and not NOT_POLLS.search(call) for call in calls)
    return any(direct) or any(call.rpartition(".")[2] in through for call in calls)
