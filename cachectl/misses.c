/* misses: the recorded misses as a spec, with a YAML document for each kernel. */
#include "cachectl/cachectl.h"
#include "runtime/base/map.h"
#include "runtime/tools/outfile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int compare_misses(const void *left, const void *right)
{
    const pf_miss *a = *(pf_miss *const *)left, *b = *(pf_miss *const *)right;
    const char *const pairs[][2] = {{a->name, b->name},
                                    {a->definition, b->definition},
                                    {a->layout, b->layout},
                                    {a->target, b->target},
                                    {a->reason, b->reason}};
    int order = 0;
    for (size_t i = 0; !order && i < PF_COUNT(pairs); i++)
        order = strcmp(pairs[i][0], pairs[i][1]);
    return order;
}

static const char *layout_of(pf_arena *arena, const pf_miss *miss)
{
    pf_signature signature = {0};
    if (pf_signature_read(arena, miss->signature, &signature, NULL) != PF_OK)
        return "";
    return pf_layout_text(arena, &signature, miss->layout);
}

static const char *as_json(pf_arena *arena, pf_miss **misses, size_t count)
{
    pf_grid grid = {arena};
    for (size_t i = 0; i < count; i++) {
        pf_grid_begin_row(&grid);
        pf_grid_text(&grid, "name", misses[i]->name);
        pf_grid_text(&grid, "target", misses[i]->target);
        pf_grid_text(&grid, "reason", misses[i]->reason);
        pf_grid_number(&grid, "count", misses[i]->count);
        pf_grid_text(&grid, "layout", layout_of(arena, misses[i]));
        pf_grid_text(&grid, "definition", misses[i]->definition);
    }
    return pf_grid_rows(&grid, true);
}

/* Every target that was missed, unless a counted miss came before any GPU was known. */
static void append_targets(pf_text *out, pf_miss **misses, size_t count)
{
    pf_targets targets = {0};
    for (size_t i = 0; i < count; i++)
        if (pf_targets_read(out->arena, misses[i]->target, &targets, NULL) != PF_OK &&
            misses[i]->count)
            return;
    if (targets.count)
        pf_text_printf(out, "targets: [%s]\n", pf_targets_join(out->arena, targets));
}

/* Code does not depend on names, so a kernel whose name is taken is given another. */
static void append_definition(pf_text *out, pf_map *names, const pf_miss *miss)
{
    const char *text = miss->definition, *line = strstr(text, "\nkernels:\n");
    size_t *namesakes = pf_map_get(names, miss->name, strlen(miss->name));
    const char *suffix = "", *name = miss->name;
    while (namesakes && pf_map_get(names, name, strlen(name))) {
        suffix = pf_format(out->arena, "_%zu", ++*namesakes + 1);
        name = pf_format(out->arena, "%s%s", miss->name, suffix);
    }
    *pf_map_slot(out->arena, names, name, strlen(name)) = PF_NEW(out->arena, size_t);
    line = line ? line + strlen("\nkernels:\n") : text;
    const char *quote = memrchr(line, '"', strcspn(line, "\n"));
    quote = quote ? quote : line;
    pf_text_printf(out, "%.*s%s%s", (int)(quote - text), text, suffix, quote);
}

static void append_layouts(pf_text *out, pf_miss **misses, size_t count)
{
    bool listing = false, scan = false;
    for (size_t i = 0; i < count; i++) {
        const char *layout = layout_of(out->arena, misses[i]);
        scan |= strcmp(misses[i]->layout, PF_SCAN_LAYOUT) == 0;
        if (*layout != '{' || (i && strcmp(misses[i]->layout, misses[i - 1]->layout) == 0))
            continue;
        pf_text_printf(out, "%s      - %s\n", listing ? "" : "    variants:\n", layout);
        listing = true;
    }
    pf_text_puts(out, scan ? "    scan: parquet\n" : "");
}

static const char *as_spec(pf_arena *arena, pf_miss **misses, size_t count)
{
    pf_text out = {.arena = arena};
    pf_map names = {0};
    for (size_t begin = 0, end = 0; begin < count; begin = end) {
        pf_text_puts(&out, begin ? "---\n" : "");
        for (; end < count && strcmp(misses[end]->definition, misses[begin]->definition) == 0;
             end++)
            pf_text_printf(
                &out, "# missed %s%s%s: %s\n", pf_plural(arena, (size_t)misses[end]->count, "time"),
                *misses[end]->target ? " on " : "", misses[end]->target, misses[end]->reason);
        if (begin == 0)
            append_targets(&out, misses, count);
        append_definition(&out, &names, misses[begin]);
        append_layouts(&out, misses + begin, end - begin);
    }
    return count ? pf_text_string(&out) : "# No misses are recorded.\nversion: 1\nkernels: {}\n";
}

pf_status ctl_misses(ctl_call *call, pf_error *err)
{
    ctl_source source;
    pf_row_list rows = {0};
    PF_TRY(ctl_open(call->arena, ctl_first_file(call), call->reset, &source, err));
    if (!source.directory)
        return pf_fail(err, PF_ERR_ARGUMENT, "%s is a bundle, and only a cache records misses",
                       source.path);
    if (source.store)
        PF_TRY(pf_store_select(source.store, call->arena, PF_MISSES, NULL, NULL, &rows, err));
    if (!call->reset)
        PF_TRY(ctl_finish(&source, err));
    pf_miss **misses = PF_NEW_ARRAY(call->arena, pf_miss *, rows.count);
    size_t count = 0;
    for (size_t i = 0; i < rows.count; i++)
        if (!rows.items[i]->damaged)
            misses[count++] = (pf_miss *)rows.items[i];
    qsort(misses, count, sizeof(pf_miss *), compare_misses);
    const char *text = (call->json ? as_json : as_spec)(call->arena, misses, count);
    if (call->output)
        PF_TRY(pf_write_file(call->output, text, strlen(text), err));
    else if (fputs(text, stdout) < 0 || fflush(stdout) != 0)
        return pf_cannot_write("the output", err);
    return call->reset && source.store
               ? pf_store_run(source.store, NULL, err, "DELETE FROM misses; COMMIT")
               : PF_OK;
}
