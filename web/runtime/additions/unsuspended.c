/* Calls that are everywhere in CPython, and can run Python code, though they seldom do. No fiber is
 * suspended inside these, so Asyncify need not rewrite them or the places that call them. */

#include <Python.h>

extern void *running_fiber;

#define UNSUSPENDED(call) \
    void *fiber = running_fiber; \
    running_fiber = NULL; \
    call; \
    running_fiber = fiber

void __real__Py_Dealloc(PyObject *object);
void __wrap__Py_Dealloc(PyObject *object)
{
    UNSUSPENDED(__real__Py_Dealloc(object));
}

int __real__Py_HandlePending(PyThreadState *state);
int __wrap__Py_HandlePending(PyThreadState *state)
{
    UNSUSPENDED(const int result = __real__Py_HandlePending(state));
    return result;
}

PyObject *__real_PyUnicode_FromFormatV(const char *format, va_list values);
PyObject *__wrap_PyUnicode_FromFormatV(const char *format, va_list values)
{
    UNSUSPENDED(PyObject *text = __real_PyUnicode_FromFormatV(format, values));
    return text;
}
