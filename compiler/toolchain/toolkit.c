#include "compiler/toolchain/toolkit.h"

#include <cuda.h>
#include <dlfcn.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct symbol {
    const char *name;
    void **function;
} symbol;

typedef struct library {
    const char *name;
    const symbol *symbols;
    size_t nsymbols;
    int (*version)(void);
    pthread_once_t once;
    pf_error failure;
} library;

static pf_nvrtc nvrtc;
static pf_jitlink jitlink;
static nvJitLinkResult (*get_jitlink_version)(unsigned *, unsigned *);

static int nvrtc_version(void)
{
    int major = 0, minor = 0;
    nvrtc.nvrtcVersion(&major, &minor);
    return nvrtc.version = 1000 * major + 10 * minor;
}

static int jitlink_version(void)
{
    unsigned major = 0, minor = 0;
    get_jitlink_version(&major, &minor);
    return jitlink.version = (int)(1000 * major + 10 * minor);
}

static const symbol nvrtc_symbols[] = {
#define ROW(name) {#name, (void **)&nvrtc.name},
    PF_NVRTC_FUNCTIONS(ROW)
#undef ROW
};

static const symbol jitlink_symbols[] = {
    {"nvJitLinkVersion", (void **)&get_jitlink_version},
    {"nvJitLinkCreate", (void **)&jitlink.create},
    {"nvJitLinkDestroy", (void **)&jitlink.destroy},
    {"nvJitLinkAddData", (void **)&jitlink.add},
    {"nvJitLinkComplete", (void **)&jitlink.complete},
    {"nvJitLinkGetLinkedCubinSize", (void **)&jitlink.cubin.size},
    {"nvJitLinkGetLinkedCubin", (void **)&jitlink.cubin.get},
    {"nvJitLinkGetLinkedPtxSize", (void **)&jitlink.ptx.size},
    {"nvJitLinkGetLinkedPtx", (void **)&jitlink.ptx.get},
    {"nvJitLinkGetErrorLogSize", (void **)&jitlink.errors.size},
    {"nvJitLinkGetErrorLog", (void **)&jitlink.errors.get},
    {"nvJitLinkGetInfoLogSize", (void **)&jitlink.info.size},
    {"nvJitLinkGetInfoLog", (void **)&jitlink.info.get},
};

static library nvrtc_library = {"nvrtc", nvrtc_symbols, PF_COUNT(nvrtc_symbols), nvrtc_version,
                                PTHREAD_ONCE_INIT};
static library jitlink_library = {"nvJitLink", jitlink_symbols, PF_COUNT(jitlink_symbols),
                                  jitlink_version, PTHREAD_ONCE_INIT};

static bool try_path(library *lib, const char *path)
{
    void *handle = dlopen(path, RTLD_LAZY | RTLD_LOCAL);
    if (!handle)
        return false;
    size_t found = 0;
    while (found < lib->nsymbols &&
           (*lib->symbols[found].function = dlsym(handle, lib->symbols[found].name)))
        found++;
    if (found == lib->nsymbols && lib->version() >= CUDA_VERSION) {
        lib->failure.status = PF_OK;
        return true;
    }
    pf_error_set(&lib->failure, PF_ERR_TOOLCHAIN,
                 "%s is older than CUDA %d.%d; set CUDA_HOME to a newer toolkit", path,
                 CUDA_VERSION / 1000, CUDA_VERSION % 1000 / 10);
    dlclose(handle);
    return false;
}

static void search(library *lib)
{
    char name[64], path[PATH_MAX];
    snprintf(name, sizeof name, "lib%s.so.%d", lib->name, CUDA_VERSION / 1000);
    pf_error_set(&lib->failure, PF_ERR_TOOLCHAIN,
                 "cannot find %s; install the CUDA toolkit, or set CUDA_HOME to it", name);
    const char *homes[] = {secure_getenv("CUDA_HOME"), PF_CUDA_HOME}, *folders[] = {"lib64", "lib"};
    for (size_t i = 0; i < PF_COUNT(homes); i++) {
        for (size_t j = 0; homes[i] && *homes[i] && j < PF_COUNT(folders); j++) {
            snprintf(path, sizeof path, "%s/%s/%s", homes[i], folders[j], name);
            if (try_path(lib, path))
                return;
        }
    }
    try_path(lib, name);
}

/* NVRTC opens its builtins by name alone, which fails off the loader's path unless they are loaded.
 */
static void search_nvrtc(void)
{
    search(&nvrtc_library);
    Dl_info found;
    if (nvrtc_library.failure.status != PF_OK || !dladdr((void *)nvrtc.nvrtcVersion, &found))
        return;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*slibnvrtc-builtins.so.%d.%d",
             (int)(basename(found.dli_fname) - found.dli_fname), found.dli_fname,
             nvrtc.version / 1000, nvrtc.version % 1000 / 10);
    dlopen(path, RTLD_LAZY | RTLD_LOCAL);
}

static void search_jitlink(void)
{
    search(&jitlink_library);
}

static pf_status load(library *lib, void (*search_once)(void), pf_error *err)
{
    pthread_once(&lib->once, search_once);
    if (lib->failure.status != PF_OK && err)
        *err = lib->failure;
    return lib->failure.status;
}

pf_status pf_nvrtc_load(const pf_nvrtc **out, pf_error *err)
{
    *out = &nvrtc;
    return load(&nvrtc_library, search_nvrtc, err);
}

pf_status pf_jitlink_load(const pf_jitlink **out, pf_error *err)
{
    *out = &jitlink;
    return load(&jitlink_library, search_jitlink, err);
}
