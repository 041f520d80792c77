/* Joins. */
#include "python/extension/extension.h"

#include <prefuse/join.h>

static const char join_name[] = "prefuse.join";

static void release(void *join)
{
    pf_join_release(join);
}

PY_FUNCTION(join_build)
{
    pf_kernel *kernel;
    pf_join *join = NULL;
    PyObject *right, *params, *stream;
    py_call c;
    if (!PyArg_ParseTuple(args, "O&OOO", py_kernel_of, &kernel, &right, &params, &stream) ||
        !py_call_begin(&c, right, params, stream))
        return NULL;
    PyObject *none = py_call_end(&c, PY_UNLOCKED(pf_join_build(kernel, &c.call, &join, &c.error)));
    Py_XDECREF(none);
    if (none)
        return py_handle(join, join_name, release, args);
    pf_join_release(join);
    return NULL;
}

PY_FUNCTION(join_probe)
{
    PyObject *handle, *left, *stream;
    py_call c;
    if (!PyArg_ParseTuple(args, "OOO", &handle, &left, &stream))
        return NULL;
    pf_join *join = PyCapsule_GetPointer(handle, join_name);
    if (!join || !py_call_begin(&c, left, Py_None, stream))
        return NULL;
    pf_status status =
        PY_UNLOCKED(c.input ? pf_join_probe(join, &c.call, PF_JOIN_COLUMNS, &c.out, &c.error)
                            : pf_join_finish(join, PF_JOIN_COLUMNS, &c.out, &c.error));
    return py_call_end(&c, status);
}

PY_FUNCTION(join_run)
{
    pf_kernel *kernel;
    PyObject *left, *right, *params, *stream;
    py_call c;
    if (!PyArg_ParseTuple(args, "O&OOOO", py_kernel_of, &kernel, &left, &right, &params, &stream))
        return NULL;
    const py_array *other = py_array_of(right);
    if (!other || !py_call_begin(&c, left, params, stream))
        return NULL;
    if (!py_order_on(other, c.call.stream)) {
        py_call_cancel(&c);
        return NULL;
    }
    pf_call side = {&other->data.schema, &other->data.array};
    PyObject *out =
        py_call_end(&c, PY_UNLOCKED(pf_join_run(kernel, &c.call, &side, &c.out, &c.error)));
    if (out && !py_let_go(other, c.call.stream))
        Py_CLEAR(out);
    return out;
}

PyMethodDef py_join_functions[] = {
    PY_ENTRY(join_build), PY_ENTRY(join_probe), PY_ENTRY(join_run), {0}};
