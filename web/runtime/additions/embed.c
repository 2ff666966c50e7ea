/* Start CPython, and carry messages between bridge.js and _bridge.py in `marshal`'s format. */

#include <Python.h>
#include <emscripten.h>
#include <marshal.h>

#include "pycore_import.h"

#include "importlib._bootstrap.h"
#include "importlib._bootstrap_external.h"

#define LIBRARY L"/lib/python3.13"
#define PLAIN_MARSHAL 2 /* The last version in which no value refers back to another. */

EM_JS(void, put_message, (const char *bytes, int size), {
    Module.message = HEAPU8.slice(bytes, bytes + size);
});
EM_JS(void, answer_message, (void), { Module.message = Module.answer(Module.message); });
EM_JS(int, message_size, (void), { return Module.message.length; });
EM_JS(void, get_message, (char *bytes), { HEAPU8.set(Module.message, bytes); });

static int send_value(PyObject *value)
{
    PyObject *bytes = PyMarshal_WriteObjectToString(value, PLAIN_MARSHAL);
    if (!bytes) {
        return 0;
    }
    put_message(PyBytes_AS_STRING(bytes), PyBytes_GET_SIZE(bytes));
    Py_DECREF(bytes);
    return 1;
}

static PyObject *receive_value(void)
{
    int size = message_size();
    char *bytes = PyMem_Malloc(size);
    if (!bytes) {
        return PyErr_NoMemory();
    }
    get_message(bytes);
    PyObject *value = PyMarshal_ReadObjectFromString(bytes, size);
    PyMem_Free(bytes);
    return value;
}

static PyObject *ask_page(PyObject *module, PyObject *request)
{
    if (!send_value(request)) {
        return NULL;
    }
    /* With JavaScript on the stack nothing can be suspended, even if that calls Python. */
    extern void *running_fiber;
    void *fiber = running_fiber;
    running_fiber = NULL;
    answer_message();
    running_fiber = fiber;
    return receive_value();
}

PyMODINIT_FUNC PyInit__page(void)
{
    static PyMethodDef methods[] = { { "ask", ask_page, METH_O }, { NULL } };
    static PyModuleDef module = { PyModuleDef_HEAD_INIT, "_page", NULL, 0, methods };
    return PyModuleDef_Init(&module);
}

static PyObject *answer; /* _bridge.answer */

static int succeeded(void)
{
    if (PyErr_Occurred()) {
        PyErr_Print();
        return 0;
    }
    return 1;
}

EMSCRIPTEN_KEEPALIVE int ask_python(void)
{
    PyObject *request = receive_value();
    PyObject *reply = request ? PyObject_CallOneArg(answer, request) : NULL;
    if (reply) {
        send_value(reply);
    }
    Py_XDECREF(request);
    Py_XDECREF(reply);
    return succeeded();
}

EMSCRIPTEN_KEEPALIVE int start_python(void)
{
    PyPreConfig pre;
    PyPreConfig_InitIsolatedConfig(&pre);
    pre.utf8_mode = 1;
    PyStatus status = Py_PreInitialize(&pre);
    if (!PyStatus_Exception(status)) {
        PyConfig config;
        PyConfig_InitIsolatedConfig(&config);
        config.site_import = 0;
        config.write_bytecode = 0;
        status = Py_InitializeFromConfig(&config);
    }
    if (PyStatus_Exception(status)) {
        fprintf(stderr, "%s\n", status.err_msg);
        succeeded();
        return 0;
    }
    PyObject *bridge = PyImport_ImportModule("_bridge");
    answer = bridge ? PyObject_GetAttrString(bridge, "answer") : NULL;
    return succeeded();
}

/* In place of Modules/getpath.c, which searches the disk for an installation. */
PyStatus _PyConfig_InitPathConfig(PyConfig *config, int compute)
{
    wchar_t **prefixes[] = {
        &config->prefix, &config->base_prefix, &config->exec_prefix, &config->base_exec_prefix,
    };
    if (!compute || config->module_search_paths_set) {
        return PyStatus_Ok();
    }
    for (size_t i = 0; i < Py_ARRAY_LENGTH(prefixes); i++) {
        PyConfig_SetString(config, prefixes[i], L"/");
    }
    PyConfig_SetString(config, &config->executable, L"");
    PyConfig_SetString(config, &config->base_executable, L"");
    PyConfig_SetString(config, &config->platlibdir, L"lib");
    PyConfig_SetString(config, &config->stdlib_dir, LIBRARY);
    config->module_search_paths_set = 1;
    return PyWideStringList_Append(&config->module_search_paths, LIBRARY);
}

/* In place of Python/frozen.c. Only the import system itself is compiled in. */
#define FROZEN(name, code) { name, code, sizeof(code), 0 }
static const struct _frozen bootstrap[] = {
    FROZEN("_frozen_importlib", _Py_M__importlib__bootstrap),
    FROZEN("_frozen_importlib_external", _Py_M__importlib__bootstrap_external),
    { NULL },
};
static const struct _frozen none[] = { { NULL } };
static const struct _module_alias aliases[] = {
    { "_frozen_importlib", "importlib._bootstrap" },
    { "_frozen_importlib_external", "importlib._bootstrap_external" },
    { NULL },
};
const struct _frozen *_PyImport_FrozenBootstrap = bootstrap;
const struct _frozen *_PyImport_FrozenStdlib = none;
const struct _frozen *_PyImport_FrozenTest = none;
const struct _module_alias *_PyImport_FrozenAliases = aliases;
const struct _frozen *PyImport_FrozenModules = NULL;

/* A lasting copy of the message, with a zero after it. */
EMSCRIPTEN_KEEPALIVE char *keep_message(void)
{
    char *bytes = calloc(message_size() + 1, 1);
    get_message(bytes);
    return bytes;
}

/* boot.js adds the core library so, since that imports faster than files do. */
EMSCRIPTEN_KEEPALIVE void add_frozen(char *name, unsigned char *code, int size, int is_package)
{
    static struct _frozen *table;
    static int count;

    table = realloc(table, (count + 2) * sizeof *table);
    table[count++] = (struct _frozen){ name, code, size, is_package };
    table[count] = (struct _frozen){ NULL };
    PyImport_FrozenModules = table;
}

/* All that is in use lies below this address. */
EMSCRIPTEN_KEEPALIVE void *memory_end(void)
{
    return sbrk(0);
}
