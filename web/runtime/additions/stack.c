/* Tell CPython when recursion through C is about to overflow the stack.
 *
 * WebAssembly's calls use the browser's own stack. Its size differs by browser, a function's share
 * changes as the browser optimises it, and nothing says how much is left. An overflow inside Python
 * would end Python. So overflow it on purpose, somewhere that does no harm. */

#include <emscripten.h>
#include <emscripten/stack.h>

#define DEEPEST 10000 /* As on a desktop. */
#define STEPS_BETWEEN_CHECKS 16
#define HEADROOM_CALLS 3000 /* Of `descend`: about 100 KB. */
#define CALLS_PER_LEVEL 11 /* In Chromium and Firefox, a level of recursion takes fewer than 8. */
#define HEADROOM_BYTES (128 * 1024) /* Of the second stack, in memory, for C's arrays and structures. */

EMSCRIPTEN_KEEPALIVE int descend(int calls)
{
    static int (*volatile again)(int) = descend; /* Or the compiler would make a loop of it. */
    return calls ? again(calls - 1) + 1 : 0;
}

EM_JS(int, overflows, (int calls), {
    try {
        _descend(calls);
        return 0;
    } catch (overflow) {
        return 1;
    }
});

/* With JSPI a fiber has a stack of its own, which `overflows` would leave. So that kind of stack is
 * measured once, and shared out by depth. */
static volatile int calls_in_fiber;

EMSCRIPTEN_KEEPALIVE int measure_fiber_stack(int calls)
{
    static int (*volatile again)(int) = measure_fiber_stack;
    calls_in_fiber = calls;
    return calls < DEEPEST * CALLS_PER_LEVEL ? again(calls + 1) + 1 : 0;
}

int stack_is_low(int depth)
{
    extern void *running_fiber;
    static int roomy; /* The depth at which there was last room. */

    if (depth > DEEPEST || emscripten_stack_get_free() < HEADROOM_BYTES) {
        return 1;
    }
    if (running_fiber && calls_in_fiber) {
        return depth * CALLS_PER_LEVEL > calls_in_fiber;
    }
    if (depth < roomy + STEPS_BETWEEN_CHECKS) {
        roomy = depth < roomy ? depth : roomy;
        return 0;
    }
    if (overflows(HEADROOM_CALLS)) {
        return 1;
    }
    roomy = depth;
    return 0;
}
