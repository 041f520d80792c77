/* The modules and fragments in a runtime's memory. */
#include "runtime/lookup/internal.h"

#include <search.h>
#include <stdlib.h>

static pf_piece *share(pf_runtime *runtime, const pf_hash *key)
{
    pf_piece *fresh = malloc(sizeof *fresh);
    if (!fresh)
        return NULL;
    *fresh = (pf_piece){.id = *key, .lock = PTHREAD_MUTEX_INITIALIZER};
    pf_state_lock();
    pf_piece **slot = tsearch(fresh, &runtime->pieces, pf_compare_ids);
    pf_piece *piece = slot ? *slot : NULL;
    if (piece)
        piece->references++;
    pf_state_unlock();
    if (piece != fresh)
        free(fresh);
    return piece;
}

static pf_status hold(pf_kernel *kernel, const pf_hash *key, pf_piece **out)
{
    for (size_t i = 0; i < kernel->pieces.count; i++)
        if (pf_hash_equal(&kernel->pieces.items[i]->id, key)) {
            *out = kernel->pieces.items[i];
            return PF_OK;
        }
    PF_PUSH(&kernel->arena, &kernel->pieces, NULL);
    *out = kernel->pieces.items[kernel->pieces.count - 1] = share(kernel->runtime, key);
    if (!*out) {
        kernel->pieces.count--;
        pf_arena_exhausted(&kernel->arena);
    }
    return PF_OK;
}

pf_status pf_piece_hold(pf_kernel *kernel, const pf_hash *id, const char *target, pf_piece **out,
                        pf_error *err)
{
    pf_hash key = pf_record_id(id, target);
    pthread_mutex_lock(&kernel->lock);
    pf_status st = PF_ARENA_RUN(&kernel->arena, err, hold(kernel, &key, out));
    pthread_mutex_unlock(&kernel->lock);
    return st;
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
