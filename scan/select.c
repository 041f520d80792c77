#include "scan/select.h"

#include "runtime/exec/array.h"

static void release_batch(void *batch)
{
    pf_batch_release(batch);
}

static pf_status count_passes(pf_arena *arena, const pf_queue *queue, const uint8_t *device_bits,
                              pq_slice *slice, pf_error *err)
{
    size_t rows = (size_t)(slice->rows.end - slice->rows.begin), words = rows / 64 + 1;
    uint64_t *bits = PF_NEW_ARRAY(arena, uint64_t, words);
    uint32_t *ranks = PF_NEW_ARRAY(arena, uint32_t, words);
    PF_TRY(
        queue->device->ops->copy(queue, bits, device_bits, PF_CEIL_DIV(rows, 8), PF_TO_HOST, err));
    PF_TRY(queue->device->ops->synchronize(queue, err));
    for (size_t i = 1; i < words; i++)
        ranks[i] = ranks[i - 1] + (uint32_t)__builtin_popcountll(bits[i - 1]);
    pq_slice passing = {slice->rows, device_bits, bits, ranks};
    if (pq_slice_rank(&passing, (int64_t)rows) < rows)
        *slice = passing;
    return PF_OK;
}

pf_status pq_select_rows(pf_arena *arena, const pq_selector *selector, pq_decoder *decoder,
                         const pq_load *load, pq_slice *slice, bool *selected, pf_error *err)
{
    pf_batch *passes = PF_NEW(arena, pf_batch);
    pf_arena_defer(arena, release_batch, passes);
    const pf_queue *queue = decoder->queue;
    struct ArrowDeviceArray columns;
    pf_call call = selector->call;
    call.array = &columns;
    call.stream = queue->stream;
    call.allocator = queue->allocator.allocate ? &queue->allocator : NULL;
    PF_TRY(pq_decode(decoder, load, slice, selector->wanted, selector->reads, &columns.array, err));
    pf_status st = pf_array_publish(&columns, false, err);
    if (st == PF_OK)
        st = pf_run(decoder->kernel, &call, passes, err);
    columns.array.release(&columns.array);
    *selected = st == PF_OK;
    if (st != PF_OK)
        return err->row >= 0 ? PF_OK : st;
    return count_passes(arena, queue, passes->array.array.children[0]->buffers[1], slice, err);
}
