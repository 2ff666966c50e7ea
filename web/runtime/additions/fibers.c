/* Fibers: calls that can be suspended while the page gets on with its own work. fibers.js is the
 * other half. A blocking game runs in one, and so does each thread that it starts.
 *
 * The browser keeps a suspended call's frames. What C and Python keep per thread is swapped here. */

#include <Python.h>
#include <emscripten.h>
#include <emscripten/stack.h>

#define STACK_BYTES (2 << 20)
#define TIME_SLICE_MS 20 /* Sound is mixed between turns, from a buffer about twice as long. */
#define LOOPS_BETWEEN_CHECKS 64

extern uintptr_t emscripten_stack_get_current(void);
extern void _emscripten_stack_restore(uintptr_t pointer);

typedef struct {
    PyObject *function;
    /* Its own while it is suspended, and the page's while it runs. */
    PyThreadState *state;
    uintptr_t stack_pointer, stack_base, stack_end;
    /* Where Asyncify may save frames, from and to: the part of `stack` that is not in use. */
    char *room[2];
    _Alignas(16) char stack[STACK_BYTES];
} Fiber;

void *running_fiber;
int loops_until_check;
static double resumed_ms;

/* fibers.js replaces these three. */
EM_JS(int, start_fiber, (Fiber *fiber), { return 0; });
EM_JS(double, suspend_fiber, (Fiber *fiber, double ms, char **room), {});
EM_JS(void, wake_fiber, (Fiber *fiber), {});

/* It and its callers must keep nothing on the stack in memory, which changes under them. */
static void swap(Fiber *fiber)
{
    const uintptr_t pointer = emscripten_stack_get_current();
    const uintptr_t base = emscripten_stack_get_base(), end = emscripten_stack_get_end();
    fiber->state = PyThreadState_Swap(fiber->state);
    emscripten_stack_set_limits((void *)fiber->stack_base, (void *)fiber->stack_end);
    _emscripten_stack_restore(fiber->stack_pointer);
    fiber->stack_pointer = pointer;
    fiber->stack_base = base;
    fiber->stack_end = end;
    running_fiber = running_fiber ? NULL : fiber;
    resumed_ms = emscripten_get_now();
}

EMSCRIPTEN_KEEPALIVE void run_fiber(Fiber *fiber)
{
    swap(fiber);
    PyObject *result = PyObject_CallNoArgs(fiber->function);
    if (!result) {
        PyErr_WriteUnraisable(fiber->function);
    }
    Py_XDECREF(result);
    Py_DECREF(fiber->function);
    swap(fiber);
    PyThreadState_Clear(fiber->state);
    PyThreadState_Delete(fiber->state);
    free(fiber);
}

/* Not inside a C library's callback, which takes the GIL again: Asyncify leaves those out. */
static int can_suspend(void)
{
    return running_fiber && PyThreadState_Get()->gilstate_counter == 1;
}

__attribute__((noinline)) static double suspend(double ms)
{
    Fiber *fiber = running_fiber;
    swap(fiber);
    fiber->room[0] = fiber->stack;
    fiber->room[1] = (char *)fiber->stack_pointer;
    const double now_ms = suspend_fiber(fiber, ms, fiber->room);
    swap(fiber);
    return now_ms;
}

/* Python's loops call this, so that none of them can freeze the page. */
void share_time(void)
{
    loops_until_check = LOOPS_BETWEEN_CHECKS;
    if (can_suspend() && emscripten_get_now() - resumed_ms > TIME_SLICE_MS) {
        suspend(0);
    }
}

static PyObject *start(PyObject *module, PyObject *function)
{
    Fiber *fiber = aligned_alloc(_Alignof(Fiber), sizeof *fiber);
    if (!fiber) {
        return PyErr_NoMemory();
    }
    if (!start_fiber(fiber)) {
        free(fiber);
        return PyErr_Format(PyExc_RuntimeError, "can't start new thread");
    }
    fiber->function = Py_NewRef(function);
    fiber->state = PyThreadState_New(PyInterpreterState_Get());
    fiber->stack_end = (uintptr_t)fiber->stack;
    fiber->stack_pointer = fiber->stack_base = fiber->stack_end + STACK_BYTES;
    return PyLong_FromVoidPtr(fiber);
}

static PyObject *current(PyObject *module, PyObject *unused)
{
    return PyLong_FromVoidPtr(running_fiber);
}

static PyObject *can_wait(PyObject *module, PyObject *unused)
{
    return PyBool_FromLong(can_suspend());
}

static PyObject *wait_for(PyObject *module, PyObject *time)
{
    const double ms = PyFloat_AsDouble(time);
    if (!PyErr_Occurred() && !can_suspend()) {
        PyErr_SetString(PyExc_RuntimeError, "nothing can be waited for here");
    }
    return PyErr_Occurred() ? NULL : PyFloat_FromDouble(suspend(ms));
}

static PyObject *wake(PyObject *module, PyObject *fiber)
{
    wake_fiber(PyLong_AsVoidPtr(fiber));
    Py_RETURN_NONE;
}

/* Counted by present.c, whichever way the game shows its pictures. */
static PyObject *pictures(PyObject *module, PyObject *unused)
{
    extern unsigned pictures_shown;
    return PyLong_FromUnsignedLong(pictures_shown);
}

PyMODINIT_FUNC PyInit__fibers(void)
{
    static PyMethodDef methods[] = {
        { "start", start, METH_O },
        { "current", current, METH_NOARGS },
        { "can_wait", can_wait, METH_NOARGS },
        { "wait", wait_for, METH_O },
        { "wake", wake, METH_O },
        { "pictures_shown", pictures, METH_NOARGS },
        { NULL },
    };
    static PyModuleDef module = { PyModuleDef_HEAD_INIT, "_fibers", NULL, 0, methods };
    return PyModuleDef_Init(&module);
}
