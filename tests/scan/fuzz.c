/* A libFuzzer harness that scans its input as a Parquet file, on `sim`. */
#include "runtime/lookup/lookup.h"

#include <prefuse/scan.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* A few bytes can rightly hold billions of nulls. */
enum { MOST_ROWS = 20000, BATCH_BYTES = 8192 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void scan_file(pf_runtime *runtime, const char *path, pf_kernel *kernel)
{
    pf_scan *scan;
    pf_batch batch;
    pf_scan_options options = {&path, 1, kernel, .batch_bytes = BATCH_BYTES, .threads = 1};
    if (pf_scan_open(runtime, &options, &scan, NULL) != PF_OK)
        return;
    for (int64_t rows = 0; rows < MOST_ROWS && pf_scan_next(scan, &batch, NULL) == PF_OK &&
                           batch.array.array.release;) {
        rows += batch.array.array.length;
        pf_batch_release(&batch);
    }
    pf_scan_close(scan);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char spec[] =
        "version: 1\nkernels: {k: {input: {indices: int32, words: binary}, where: indices > 9}}";
    static pf_runtime *runtime;
    static pf_kernel *filter;
    if (!runtime) {
        setenv("PREFUSE_PARQUET_DECOMPRESS", "device", 0);
        if (pf_runtime_open(&(pf_options){PF_DEVICE_SIM}, &runtime, NULL) != PF_OK)
            abort();
        pf_runtime_use_compiler(runtime, pf_compiler_entry(pf_compiler_id));
        if (pf_kernel_from_spec(runtime, spec, NULL, &filter, NULL) != PF_OK)
            abort();
    }
    char path[32];
    int file = memfd_create("input", MFD_CLOEXEC);
    if (file < 0 || write(file, data, size) != (ssize_t)size)
        abort();
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    scan_file(runtime, path, NULL);
    scan_file(runtime, path, filter);
    close(file);
    return 0;
}
