/* Device source to host objects and shared libraries for `sim`, with the system's C compiler. */
#include "compiler/toolchain/backend.h"
#include "compiler/toolchain/library.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void __asan_init(void) __attribute__((weak));

typedef PF_VECTOR(const char *) words;

/* A process that runs under AddressSanitizer gets kernels that do too. */
static const char *const sanitizer_options[] = {"-fsanitize=address,undefined",
                                                "-fno-sanitize-recover=all", "-g1"};
static const char *const compile_options[] = {"-c",
                                              "-Og",
                                              "-pipe",
                                              "-fPIC",
                                              "-fvisibility=hidden",
                                              "-ffp-contract=off",
                                              "-fno-strict-aliasing",
                                              "-fno-math-errno",
                                              "-fno-asynchronous-unwind-tables",
                                              "-I.",
                                              "kernel.c"};
static const char *const c_options[] = {"-std=gnu11", "-Werror=implicit-function-declaration",
                                        "-Werror=incompatible-pointer-types"};
static const char *const cxx_options[] = {"-xc++", "-std=gnu++17", "-fno-exceptions", "-fno-rtti"};
static const char *const link_options[] = {"-shared", "-nostartfiles", "-Wl,-z,noseparate-code",
                                           "-lm"};

void pf_host_describe(pf_hasher *hasher)
{
    struct utsname host = {0};
    uname(&host);
    pf_hash_string(hasher, "machine", host.machine);
    pf_hash_int(hasher, "sanitized", __asan_init != NULL);
    for (size_t i = 0; i < PF_COUNT(compile_options); i++)
        pf_hash_string(hasher, "compile", compile_options[i]);
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk)
{
    (void)info, (void)kind, (void)walk;
    return remove(path);
}

static void remove_folder(void *path)
{
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static pf_status io_failure(const char *path, pf_error *err)
{
    return pf_fail(err, PF_ERR_TOOLCHAIN, "sim: %s: %s", path, strerror(errno));
}

static pf_status write_file(pf_arena *arena, const char *folder, const char *name, pf_bytes bytes,
                            pf_error *err)
{
    char *path = pf_format(arena, "%s/%s", folder, name);
    for (char *slash = path + strlen(folder); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    FILE *file = fopen(path, "wbe");
    if (!file)
        return io_failure(path, err);
    bool whole = fwrite(bytes.data, 1, bytes.size, file) == bytes.size;
    return fclose(file) == 0 && whole ? PF_OK : io_failure(path, err);
}

static pf_status read_file(pf_arena *arena, const char *folder, const char *name, pf_bytes *out,
                           pf_error *err)
{
    const char *path = pf_format(arena, "%s/%s", folder, name);
    struct stat info;
    if (stat(path, &info) != 0)
        return io_failure(path, err);
    void *data = pf_arena_alloc(arena, (size_t)info.st_size + 1, 1);
    FILE *file = fopen(path, "rbe");
    if (!file)
        return io_failure(path, err);
    *out = (pf_bytes){data, fread(data, 1, (size_t)info.st_size, file)};
    fclose(file);
    return out->size == (size_t)info.st_size ? PF_OK : io_failure(path, err);
}

static void add_words(pf_arena *arena, words *list, const char *const *more, size_t count)
{
    for (size_t i = 0; i < count; i++)
        PF_PUSH(arena, list, more[i]);
}

/* Runs `cc ARGUMENTS -o out` in `folder`, and reads the result. */
static pf_status run_cc(pf_arena *arena, const char *folder, const words *arguments, pf_bytes *out,
                        pf_error *err)
{
    words command = {0}, environment = {0};
    add_words(arena, &command, (const char *[]){"cc", "-o", "out"}, 3);
    add_words(arena, &command, arguments->items, arguments->count);
    if (__asan_init)
        add_words(arena, &command, sanitizer_options, PF_COUNT(sanitizer_options));
    PF_PUSH(arena, &command, NULL);
    /* Debug information names the folder, which would make each build's bytes differ. */
    PF_PUSH(arena, &environment, (const char *)"PWD=/proc/self/cwd");
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, "LD_PRELOAD=", strlen("LD_PRELOAD=")) != 0 &&
            strncmp(*variable, "PWD=", strlen("PWD=")) != 0)
            PF_PUSH(arena, &environment, *variable);
    PF_PUSH(arena, &environment, NULL);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "log", O_WRONLY | O_CREAT, 0600);
    pid_t child;
    int failure = posix_spawnp(&child, "cc", &actions, NULL, (char **)command.items,
                               (char **)environment.items);
    posix_spawn_file_actions_destroy(&actions);
    if (failure)
        return pf_fail(err, PF_ERR_TOOLCHAIN, "sim needs a C compiler, and cannot run cc: %s",
                       strerror(failure));
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        ;
    if (status == 0)
        return read_file(arena, folder, "out", out, err);
    pf_bytes log;
    PF_TRY(read_file(arena, folder, "log", &log, err));
    return pf_fail(err, PF_ERR_TOOLCHAIN, "%s",
                   log.size ? (const char *)log.data : "cc was killed");
}

typedef struct input {
    const char *name;
    pf_bytes bytes;
} input;

static pf_status build(pf_arena *arena, const input *inputs, size_t count, const words *arguments,
                       pf_bytes *out, pf_error *err)
{
    const char *temporary = secure_getenv("TMPDIR");
    char *folder =
        pf_format(arena, "%s/prefuse-XXXXXX", temporary && *temporary ? temporary : P_tmpdir);
    if (!mkdtemp(folder))
        return io_failure(folder, err);
    pf_status st = PF_OK;
    for (size_t i = 0; st == PF_OK && i < count; i++)
        st = PF_ARENA_RUN(arena, err,
                          write_file(arena, folder, inputs[i].name, inputs[i].bytes, err));
    if (st == PF_OK)
        st = PF_ARENA_RUN(arena, err, run_cc(arena, folder, arguments, out, err));
    remove_folder(folder);
    return st;
}

pf_status pf_host_compile(pf_arena *arena, const char *source, bool is_users, pf_bytes *out,
                          pf_error *err)
{
    pf_device_file_list files = pf_library_closure(arena, source);
    input *inputs = PF_NEW_ARRAY(arena, input, files.count + 1);
    for (size_t i = 0; i < files.count; i++) {
        const pf_device_file *file = files.items[i];
        inputs[i] = (input){file->path, {file->text, strlen(file->text)}};
    }
    inputs[files.count] = (input){"kernel.c", {source, strlen(source)}};
    words arguments = {0};
    if (is_users)
        add_words(arena, &arguments, cxx_options, PF_COUNT(cxx_options));
    else
        add_words(arena, &arguments, c_options, PF_COUNT(c_options));
    add_words(arena, &arguments, compile_options, PF_COUNT(compile_options));
    return build(arena, inputs, files.count + 1, &arguments, out, err);
}

pf_status pf_host_link(pf_arena *arena, const pf_fragment *fragments, size_t count, pf_image *out,
                       pf_error *err)
{
    input *inputs = PF_NEW_ARRAY(arena, input, count);
    words arguments = {0};
    for (size_t i = 0; i < count; i++) {
        inputs[i] = (input){pf_format(arena, "%zu.o", i), fragments[i].code};
        PF_PUSH(arena, &arguments, inputs[i].name);
    }
    add_words(arena, &arguments, link_options, PF_COUNT(link_options));
    return build(arena, inputs, count, &arguments, &out->code, err);
}
