/* Replacing a file in one step. */
#ifndef PF_OUTPUT_H
#define PF_OUTPUT_H

#include "runtime/base/arena.h"

typedef enum pf_output_kind { PF_OUTPUT_BUNDLE, PF_OUTPUT_PACK, PF_OUTPUT_SCRATCH } pf_output_kind;

typedef struct pf_output {
    const char *path;
    const char *partial; /* the empty file to write, beside `path` */
    int fd;              /* of `partial` */
} pf_output;

/* Refuses a path that holds anything but an empty file or a file of this kind. */
pf_status pf_output_check(const char *path, pf_output_kind kind, pf_error *err);

/* Checks the path and waits for any other writer of it. Unless it is committed, the partial file is
 * removed with the arena, or else by the next writer. */
pf_status pf_output_begin(pf_arena *arena, const char *path, pf_output_kind kind, pf_output **out,
                          pf_error *err);
pf_status pf_output_commit(pf_output *output, pf_error *err);

/* Writes a report, which may go to a pipe or a device, in place. */
pf_status pf_write_file(const char *path, const void *data, size_t size, pf_error *err);

/* Fills `err` from errno. */
pf_status pf_cannot_write(const char *path, pf_error *err);

#endif
