/* Exporting modules as fatbins, with the toolkit's fatbinary. */
#include "compiler/build/build.h"
#include "runtime/store/cache.h"
#include "runtime/tools/outfile.h"

#include <ctype.h>
#include <errno.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

typedef PF_VECTOR(const char *) words;

/* In the places where the toolkit's libraries are looked for, then on the PATH. */
static const char *find_tool(pf_arena *arena)
{
    const char *homes[] = {secure_getenv("CUDA_HOME"), PF_CUDA_HOME};
    for (size_t i = 0; i < PF_COUNT(homes); i++) {
        const char *path = pf_format(arena, "%s/bin/fatbinary", homes[i] ? homes[i] : "/dev/null");
        if (access(path, X_OK) == 0)
            return path;
    }
    return "fatbinary";
}

static void close_file(void *fd)
{
    close(*(int *)fd);
}

/* fatbinary splits its arguments at commas, so files reach it by descriptor and not by name. */
static pf_status pass_file(pf_arena *arena, pf_bytes bytes, int **out, pf_error *err)
{
    int *fd = *out = PF_NEW(arena, int);
    *fd = memfd_create("image", 0);
    if (*fd < 0)
        return pf_cannot_write("a temporary file", err);
    pf_arena_defer(arena, close_file, fd);
    if (write(*fd, bytes.data, bytes.size) != (ssize_t)bytes.size)
        return pf_cannot_write("a temporary file", err);
    return PF_OK;
}

static pf_status run(const words *command, pf_error *err)
{
    pid_t child;
    int status = 0;
    int failure =
        posix_spawnp(&child, command->items[0], NULL, NULL, (char **)command->items, environ);
    if (failure)
        return pf_fail(err, PF_ERR_TOOLCHAIN,
                       "cannot run fatbinary: %s; install the CUDA toolkit's, or set CUDA_HOME",
                       strerror(failure));
    waitpid(child, &status, 0);
    return status ? pf_fail(err, PF_ERR_TOOLCHAIN, "fatbinary failed") : PF_OK;
}

/* NAME.PATH.fatbin, with the start of a variant's key after NAME. Other characters than letters,
 * digits, `_` and `-` are written as %XX. */
static const char *file_name(pf_arena *arena, const char *directory, const pf_record *record,
                             const char *path)
{
    pf_text name = {.arena = arena};
    pf_text_printf(&name, "%s/", directory);
    for (const unsigned char *at = (const unsigned char *)record->name; *at; at++)
        pf_text_printf(&name, isalnum(*at) || strchr("_-", *at) ? "%c" : "%%%02X", *at);
    if (*record->layout)
        pf_text_printf(&name, ".%.12s", pf_hash_hex(&record->key).text);
    pf_text_printf(&name, ".%s.fatbin", path);
    return pf_text_string(&name);
}

static pf_status export_path(const pf_builder *builder, pf_arena *arena, const pf_record *record,
                             const pf_recipe *recipe, pf_error *err)
{
    int *result, *image;
    PF_TRY(pass_file(arena, (pf_bytes){"", 0}, &result, err));
    words command = {0};
    PF_PUSH(arena, &command, find_tool(arena));
    PF_PUSH(arena, &command, (const char *)"--64");
    PF_PUSH(arena, &command, pf_format(arena, "--create=/dev/fd/%d", *result));
    size_t without_images = command.count;
    pf_targets targets = pf_targets_split(arena, record->targets);
    for (size_t i = 0; i < targets.count; i++) {
        pf_code code = pf_build_task(builder, &recipe->module, targets.items[i])->code;
        if (*code.host)
            continue;
        PF_TRY(pf_store_fetch(arena, &code, &code, err));
        PF_TRY(pass_file(arena, code.bytes, &image, err));
        PF_PUSH(arena, &command,
                pf_format(arena, "--image3=kind=elf,sm=%s,file=/dev/fd/%d",
                          code.target + strlen("sm_"), *image));
    }
    if (command.count == without_images)
        return pf_fail(err, PF_ERR_ARGUMENT, "kernel `%s` has no GPU target to put in a fatbin",
                       record->name);
    PF_PUSH(arena, &command, NULL);
    PF_TRY(run(&command, err));
    off_t size = lseek(*result, 0, SEEK_END);
    void *bytes = pf_arena_alloc(arena, (size_t)PF_MAX(size, 0), 1);
    if (size <= 0 || pread(*result, bytes, (size_t)size, 0) != size)
        return pf_fail(err, PF_ERR_TOOLCHAIN, "fatbinary wrote nothing");
    return pf_write_file(file_name(arena, builder->options.fatbins, record, recipe->path), bytes,
                         (size_t)size, err);
}

static pf_status export_record(const pf_builder *builder, pf_arena *arena, const pf_record *record,
                               pf_error *err)
{
    pf_contents contents = {0};
    PF_TRY(pf_record_read(arena, record, &contents, err));
    for (size_t i = 0; i < contents.signature.paths.count; i++)
        PF_TRY(export_path(builder, arena, record, &contents.recipes[i], err));
    return PF_OK;
}

pf_status pf_build_write_fatbins(const pf_builder *builder, pf_error *err)
{
    pf_make_parents(pf_arena_strdup(builder->arena, builder->options.fatbins), ACCESSPERMS);
    if (mkdir(builder->options.fatbins, ACCESSPERMS) != 0 && errno != EEXIST)
        return pf_cannot_write(builder->options.fatbins, err);
    const pf_row_list *records = &builder->catalog.rows[PF_KERNELS];
    pf_status st = PF_OK;
    for (size_t i = 0; st == PF_OK && i < records->count; i++) {
        pf_arena scratch = {.unwind = builder->arena->unwind};
        if (!records->items[i]->dropped)
            st = export_record(builder, &scratch, (pf_record *)records->items[i], err);
        pf_arena_free(&scratch);
    }
    return st;
}
