/* From a path of a kernel to its loaded module: found, or linked from fragments that are found or
 * compiled. Each piece has a lock, so it is made once however many threads ask. */
#include "runtime/lookup/internal.h"
#include "runtime/store/target.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

/* One module on its way. */
typedef struct task {
    pf_kernel *kernel;
    pf_runtime *runtime;
    const pf_device *device;
    size_t path;
    pf_arena *arena;

    pf_missed missed; /* `record` is NULL unless it is a miss */
    const pf_compiler_api *compiler;
    pf_build build;
    const pf_plan *plan;
    bool needs_own_plan; /* another release's record lacks a fragment */
    bool in_bundle, in_memory;
    PF_VECTOR(pf_code) built;
} task;

typedef struct code_search {
    pf_search search;
    const task *task;
    const pf_hash *id;
    const pf_part *part; /* NULL for a module */
    pf_code code;
    const char *other_targets;
    int64_t newer_driver;
} code_search;

static int fragment_rank(const code_search *s, const pf_code *code)
{
    const pf_build *linker = &s->task->build;
    const pf_device *device = s->task->device;
    if (device->sm
            ? code->toolkit / 1000 != linker->toolkit / 1000 || code->toolkit > linker->toolkit
            : !pf_hash_equal(&code->build, &linker->id))
        return 0;
    /* What another GPU left in the user's cache must not cost this one its newer instructions. */
    if (s->part->per_target && s->search.in_cache && strcmp(code->target, device->target) != 0)
        return 0;
    return pf_fragment_rank(code->target, device->sm);
}

static int module_rank(code_search *s, const pf_code *code)
{
    const pf_device *device = s->task->device;
    int rank = pf_module_rank(code->target, device->sm);
    if (!rank)
        s->other_targets = pf_targets_union(s->search.arena, s->other_targets, code->target);
    if (rank && code->toolkit / 1000 > device->cuda / 1000) {
        s->newer_driver = code->driver;
        return 0;
    }
    return rank;
}

static pf_status visit_code(pf_search *search, pf_store *store, pf_error *err)
{
    code_search *s = (code_search *)search;
    pf_row_list rows = {0};
    PF_TRY(pf_store_select(store, search->arena, PF_CODE, "id", s->id, &rows, err));
    pf_status st = PF_OK;
    for (;;) {
        pf_code *best = NULL;
        int best_rank = 0;
        for (size_t i = 0; i < rows.count; i++) {
            pf_code *code = (pf_code *)rows.items[i];
            if (code->row.dropped || strcmp(code->host, pf_target_host(code->target)) != 0)
                continue;
            int rank = s->part ? fragment_rank(s, code) : module_rank(s, code);
            if (rank > best_rank) {
                best = code;
                best_rank = rank;
            }
        }
        if (!best)
            return st;
        best->row.dropped = true;
        pf_status fetched = pf_store_fetch(search->arena, best, &s->code, err);
        if (fetched == PF_OK) {
            search->found = true;
            return st;
        }
        st = fetched;
    }
}

static code_search find_code(const task *t, const pf_hash *id, const pf_part *part)
{
    code_search s = {{t->runtime, t->arena, visit_code}, t, id, part, .other_targets = ""};
    pf_search_bundles(&s.search);
    pf_search_cache(&s.search);
    if (s.search.found && s.search.in_cache)
        pf_runtime_touch(t->runtime, PF_CODE, id);
    return s;
}

/* The runtime's piece for this code and target, which the kernel holds from now on. */
static pf_piece *hold_piece(task *t, const pf_hash *id, const char *target)
{
    pf_kernel *kernel = t->kernel;
    pf_hash key = pf_record_id(id, target);
    for (size_t i = 0; i < kernel->pieces.count; i++)
        if (pf_hash_equal(&kernel->pieces.items[i]->id, &key))
            return kernel->pieces.items[i];
    kernel->pieces.items = pf_arena_grow(&kernel->arena, kernel->pieces.items, kernel->pieces.count,
                                         sizeof(pf_piece *));
    pf_piece *fresh = calloc(1, sizeof *fresh), *piece = NULL;
    if (fresh) {
        *fresh = (pf_piece){.id = key, .lock = PTHREAD_MUTEX_INITIALIZER};
        pf_state_lock();
        pf_piece **slot = tsearch(fresh, &t->runtime->pieces, pf_compare_ids);
        piece = slot ? *slot : NULL;
        if (piece)
            piece->references++;
        pf_state_unlock();
    }
    if (piece != fresh)
        free(fresh);
    if (!piece)
        pf_arena_exhausted(t->arena);
    return kernel->pieces.items[kernel->pieces.count++] = piece;
}

void pf_piece_release(pf_runtime *runtime, pf_piece *piece)
{
    pf_state_lock();
    bool last = --piece->references == 0;
    if (last)
        tdelete(piece, &runtime->pieces, pf_compare_ids);
    pf_state_unlock();
    if (!last)
        return;
    if (piece->ops)
        piece->ops->unload(piece->module);
    free((void *)piece->fragment.code.data);
    pthread_mutex_destroy(&piece->lock);
    free(piece);
}

static pf_status fill_piece(task *t, pf_piece *piece, const pf_part *part,
                            pf_status (*fill)(task *, pf_piece *, const pf_part *, pf_error *),
                            pf_error *err)
{
    pthread_mutex_lock(&piece->lock);
    jmp_buf *outer = t->kernel->arena.unwind;
    pf_status st = PF_ARENA_RUN(
        t->arena, err, (t->kernel->arena.unwind = t->arena->unwind, fill(t, piece, part, err)));
    t->kernel->arena.unwind = outer;
    pthread_mutex_unlock(&piece->lock);
    return st;
}

static pf_status plan_again(task *t, pf_error *err)
{
    if (t->plan)
        return PF_OK;
    pf_plan *plan = PF_NEW(t->arena, pf_plan);
    pf_request request = {t->kernel->definition, NULL, t->kernel->layout};
    PF_TRY(pf_runtime_plan(t->runtime, t->arena, &request, plan, err));
    t->plan = plan;
    return PF_OK;
}

static pf_status compile(task *t, const pf_part *part, pf_code *out, pf_error *err)
{
    t->needs_own_plan =
        t->runtime->options.jit == PF_JIT_ON && !pf_record_is_own(&t->kernel->record);
    if (t->runtime->options.jit != PF_JIT_ON || t->needs_own_plan)
        return pf_miss_refuse(t->runtime, t->arena, &t->missed, err);
    PF_TRY(plan_again(t, err));
    size_t index = (size_t)(part - t->kernel->recipes[t->path].parts.items);
    if (!pf_hash_equal(&t->plan->key, &t->kernel->record.key))
        return pf_fail(err, PF_ERR_TOOLCHAIN, "internal error: kernel `%s` has two plans",
                       t->kernel->name);
    const pf_unit *unit = t->plan->paths.items[t->path].units.items[index];
    const char *target = t->compiler->fragment_target(unit, t->device->target);
    pf_fragment fragment;
    int64_t begin = pf_range_begin("prefuse: compile");
    pf_status st = t->compiler->compile(t->arena, unit, target, &fragment, err);
    pf_count(t->runtime, (pf_stats){.compiles = 1, .compile_ns = pf_range_end(begin)});
    PF_TRY(st);
    *out = pf_code_of_fragment(&part->fragment, target, &t->build, &fragment);
    PF_PUSH(t->arena, &t->built, *out);
    return PF_OK;
}

static pf_status fill_fragment(task *t, pf_piece *piece, const pf_part *part, pf_error *err)
{
    if (piece->fragment.code.data)
        return PF_OK;
    code_search s = find_code(t, &part->fragment, part);
    if (!s.search.found)
        PF_TRY(compile(t, part, &s.code, err));
    pf_bytes bytes = s.code.bytes;
    char *copy = calloc(1, bytes.size + 1);
    if (!copy)
        pf_arena_exhausted(t->arena);
    memcpy(copy, bytes.data, bytes.size);
    piece->fragment = (pf_fragment){(pf_language)s.code.language, {copy, bytes.size}};
    return PF_OK;
}

static pf_status link_module(task *t, pf_code *out, pf_error *err)
{
    const pf_recipe *recipe = &t->kernel->recipes[t->path];
    const char *target = t->device->target;
    if (t->runtime->options.jit == PF_JIT_OFF)
        return pf_miss_refuse(t->runtime, t->arena, &t->missed, err);
    PF_TRY(pf_runtime_compiler(t->runtime, &t->compiler, err));
    PF_TRY(t->compiler->build(target, &t->build, err));
    if (t->build.toolkit / 1000 > t->device->cuda / 1000)
        return pf_fail(err, PF_ERR_DEVICE,
                       "kernel `%s` needs driver %d or later, as does all code from CUDA %d, but "
                       "this driver runs CUDA %d at most",
                       t->kernel->name, t->build.driver, t->build.toolkit / 1000,
                       t->device->cuda / 1000);
    pf_fragment *fragments = PF_NEW_ARRAY(t->arena, pf_fragment, recipe->parts.count);
    for (size_t i = 0; i < recipe->parts.count; i++) {
        const pf_part *part = &recipe->parts.items[i];
        pf_piece *piece = hold_piece(t, &part->fragment, target);
        PF_TRY(fill_piece(t, piece, part, fill_fragment, err));
        fragments[i] = piece->fragment;
    }
    pf_image image;
    int64_t begin = pf_range_begin("prefuse: link");
    pf_status st = t->compiler->link(t->arena, fragments, recipe->parts.count, recipe->contract,
                                     target, &image, err);
    pf_count(t->runtime, (pf_stats){.links = 1, .link_ns = pf_range_end(begin)});
    PF_TRY(st);
    *out = pf_code_of_module(&recipe->module, target, &t->build, &image);
    PF_PUSH(t->arena, &t->built, *out);
    return PF_OK;
}

static pf_status load(const task *t, pf_piece *piece, const pf_code *code, pf_error *err)
{
    int64_t begin = pf_range_begin("prefuse: load");
    pf_status st = t->device->ops->load(code->bytes, &piece->module, err);
    pf_range_end(begin);
    piece->ops = st == PF_OK ? t->device->ops : NULL;
    return st;
}

static pf_missed why_missed(const task *t, const code_search *s)
{
    const pf_record *record = &t->kernel->record;
    pf_missed missed = {record, t->device->target, PF_MISS_DAMAGED, s->search.damage};
    if (s->search.damage)
        return missed;
    if (s->newer_driver) {
        missed.reason = PF_MISS_DRIVER;
        missed.detail = pf_format(t->arena, "%lld or later", (long long)s->newer_driver);
    } else if (*s->other_targets) {
        missed.reason = PF_MISS_TARGET;
        missed.detail = s->other_targets;
    } else {
        missed.reason = t->kernel->retired ? PF_MISS_RETIRED
                        : *record->layout  ? PF_MISS_LAYOUT
                                           : PF_MISS_NEW;
    }
    return missed;
}

static pf_status fill_module(task *t, pf_piece *piece, const pf_part *unused, pf_error *err)
{
    (void)unused;
    t->in_memory = piece->ops;
    if (t->in_memory)
        return PF_OK;
    code_search s = find_code(t, &t->kernel->recipes[t->path].module, NULL);
    if (s.search.found) {
        pf_error why;
        pf_status st = load(t, piece, &s.code, &why);
        piece->in_bundle = st == PF_OK && !s.search.in_cache;
        if (st == PF_OK)
            return PF_OK;
        if (st == PF_ERR_NOMEM)
            return pf_fail(err, st, "%s", why.message);
        s.search.damage = pf_arena_strdup(t->arena, why.message);
    }
    if (!t->missed.record)
        t->missed = why_missed(t, &s);
    PF_TRY(link_module(t, &s.code, err));
    return load(t, piece, &s.code, err);
}

/* Replaces another release's code by this one's. Launchers have read the signature, and paths may
 * pass each other data, so neither it nor a module in use may change. */
static pf_status adopt_own_plan(task *t, pf_error *err)
{
    pf_kernel *kernel = t->kernel;
    PF_TRY(plan_again(t, err));
    pf_signature old = {0};
    PF_TRY(pf_signature_read(t->arena, kernel->record.signature, &old, err));
    bool fits = pf_same_interface(t->arena, &old, &t->plan->signature, true);
    for (size_t i = 0; fits && i < kernel->loaded.count; i++) {
        size_t path = kernel->loaded.items[i].path;
        fits = pf_hash_equal(&old.paths.items[path].module, &t->plan->paths.items[path].module);
    }
    if (!fits)
        return pf_fail(err, PF_ERR_MISS,
                       "kernel `%s` lacks code for %s, and this release cannot add it to another "
                       "release's build: compile the bundle again",
                       kernel->name, t->device->target);
    pf_record record = pf_record_of(t->arena, t->plan);
    return pf_kernel_set_record(kernel, &record, NULL, err);
}

/* Counts the outcome, and tells the user's cache what it does not know yet. */
static void account(task *t, pf_status st)
{
    pf_kernel *kernel = t->kernel;
    pf_update update = {.code = t->built.items, .ncode = t->built.count};
    pf_miss miss;
    if (t->missed.record) {
        miss = pf_miss_report(t->runtime, t->arena, &t->missed);
        update.miss = &miss;
    } else if (st == PF_OK) {
        bool on_disk = !t->in_memory;
        pf_count(t->runtime, (pf_stats){.memory_hits = t->in_memory,
                                        .bundle_hits = on_disk && t->in_bundle,
                                        .cache_hits = on_disk && !t->in_bundle});
        pf_log(t->runtime, PF_LOG_HIT, "kernel `%s` has its `%s` path for %s in %s", kernel->name,
               kernel->recipes[t->path].path, t->device->target,
               t->in_memory   ? "memory"
               : t->in_bundle ? "a bundle"
                              : "the user's cache");
    }
    pf_record record = kernel->record;
    pf_alias alias = kernel->alias;
    bool is_new =
        kernel->unsaved || (kernel->planned && !t->in_bundle && kernel->listed != t->device);
    if (st == PF_OK && (is_new || update.miss)) {
        record.targets = t->in_bundle ? "" : t->device->target;
        kernel->listed = t->in_bundle ? kernel->listed : t->device;
        alias.compiler = record.compiler;
        alias.kernel = record.row.id;
        update.record = &record;
        update.alias = alias.literals ? &alias : NULL;
        kernel->unsaved = false;
    }
    if (update.record || update.miss)
        pf_runtime_save(t->runtime, &update);
}

static pf_status obtain(task *t, void **module, pf_error *err)
{
    pf_piece *piece = hold_piece(t, &t->kernel->recipes[t->path].module, t->device->target);
    PF_TRY(fill_piece(t, piece, NULL, fill_module, err));
    t->in_bundle = piece->in_bundle;
    *module = piece->module;
    return PF_OK;
}

static pf_status run(task *t, void **module, pf_error *err)
{
    t->kernel->arena.unwind = t->arena->unwind;
    pf_status st = obtain(t, module, err);
    if (t->needs_own_plan) {
        st = adopt_own_plan(t, err);
        st = st == PF_OK ? obtain(t, module, err) : st;
    }
    account(t, st);
    if (st == PF_OK)
        PF_PUSH(&t->kernel->arena, &t->kernel->loaded, (pf_loaded){t->device, t->path, *module});
    return st;
}

pf_status pf_kernel_module(pf_kernel *kernel, const pf_device *device, size_t path, void **module,
                           pf_error *err)
{
    for (size_t i = 0; i < kernel->loaded.count; i++)
        if (kernel->loaded.items[i].device == device && kernel->loaded.items[i].path == path) {
            *module = kernel->loaded.items[i].module;
            return PF_OK;
        }
    pf_arena scratch = {0};
    task t = {kernel, kernel->runtime, device, path, &scratch};
    jmp_buf *outer = kernel->arena.unwind;
    int64_t begin = pf_range_begin("prefuse: find code");
    pf_status st = PF_ARENA_RUN(&scratch, err, run(&t, module, err));
    pf_range_end(begin);
    kernel->arena.unwind = outer;
    pf_arena_free(&scratch);
    return st;
}
