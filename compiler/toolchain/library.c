#include "compiler/toolchain/library.h"

#include <pthread.h>
#include <string.h>

static void add_includes(pf_arena *arena, const char *text, bool *seen, pf_device_file_list *files)
{
    static const char directive[] = "#include \"";
    while ((text = strstr(text, directive))) {
        text += strlen(directive);
        size_t length = strcspn(text, "\"\n");
        for (size_t i = 0; i < pf_device_file_count; i++) {
            const pf_device_file *file = &pf_device_files[i];
            if (!seen[i] && strncmp(file->path, text, length) == 0 && !file->path[length]) {
                seen[i] = true;
                PF_PUSH(arena, files, file);
            }
        }
    }
}

pf_device_file_list pf_library_closure(pf_arena *arena, const char *source)
{
    pf_device_file_list files = {0};
    bool *seen = PF_NEW_ARRAY(arena, bool, pf_device_file_count);
    add_includes(arena, source, seen, &files);
    for (size_t i = 0; i < files.count; i++)
        add_includes(arena, files.items[i]->text, seen, &files);
    return files;
}

static pf_hash library_hash;

static void hash_library(void)
{
    pf_hasher hasher;
    pf_hash_begin(&hasher, "library/1");
    for (size_t i = 0; i < pf_device_file_count; i++)
        pf_hash_string(&hasher, pf_device_files[i].path, pf_device_files[i].text);
    library_hash = pf_hash_end(&hasher);
}

const pf_hash *pf_library_hash(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, hash_library);
    return &library_hash;
}
