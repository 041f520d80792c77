/* Runtimes, bundles and kernel lookup. */
#ifndef PREFUSE_KERNEL_H
#define PREFUSE_KERNEL_H

#include "status.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pf_runtime pf_runtime;
typedef struct pf_kernel pf_kernel;

typedef enum pf_device_kind {
    PF_DEVICE_CUDA = 0,
    PF_DEVICE_SIM /* runs the same kernels on the CPU, for checking and not for speed */
} pf_device_kind;

/* What a runtime may do when a kernel has no code for the GPU. */
typedef enum pf_jit_policy {
    PF_JIT_DEFAULT = 0, /* as $PREFUSE_JIT says (on, link or off), else PF_JIT_ON */
    PF_JIT_ON,          /* link stored LTO-IR, or compile the stored definition */
    PF_JIT_LINK,        /* link only */
    PF_JIT_OFF          /* fail with PF_ERR_MISS */
} pf_jit_policy;

typedef enum pf_kind { PF_KIND_TRANSFORM, PF_KIND_FILTER, PF_KIND_AGGREGATE, PF_KIND_JOIN } pf_kind;

typedef struct pf_options {
    pf_device_kind device;
    pf_jit_policy jit;
    const char *cache_dir; /* NULL: the user's cache. "": no cache on disk. */
} pf_options;

/* Opens a runtime. `options` may be NULL. Needs no GPU until a kernel is loaded.
 * Ownership: the caller passes *out to pf_runtime_close().
 * Threads:   any number may share the runtime and its kernels, on any GPUs. */
PF_API pf_status pf_runtime_open(const pf_options *options, pf_runtime **out, pf_error *err);

/* Closes the runtime once its kernels are released. Batches that it made stay valid. */
PF_API void pf_runtime_close(pf_runtime *runtime);

/* Appends the bundle at `path` to those that the runtime searches.
 * Returns: PF_OK, PF_ERR_IO, PF_ERR_FORMAT or PF_ERR_NOMEM. */
PF_API pf_status pf_runtime_add_bundle(pf_runtime *runtime, const char *path, pf_error *err);

/* Finds the kernel called `name` in the first bundle that has one.
 * Ownership: the caller passes *out to pf_kernel_release(). */
PF_API pf_status pf_kernel_find(pf_runtime *runtime, const char *name, pf_kernel **out,
                                pf_error *err);

/* Finds or compiles a kernel from the text of a spec. `name` may be NULL if it has only one.
 * Ownership: the caller passes *out to pf_kernel_release(). */
PF_API pf_status pf_kernel_from_spec(pf_runtime *runtime, const char *text, const char *name,
                                     pf_kernel **out, pf_error *err);

PF_API void pf_kernel_release(pf_kernel *kernel);

PF_API pf_kind pf_kernel_kind(const pf_kernel *kernel);

#ifdef __cplusplus
}
#endif
#endif
