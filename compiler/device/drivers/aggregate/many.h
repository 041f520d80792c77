/* Two kernels for when groups prove many: one estimates their number, and one is the second pass.
 */
#include "compiler/device/drivers/aggregate/take.h"

#define PF_SKETCH_SIZE (1 << PF_SKETCH_BITS)
#define PF_JUDGED (8 * PF_WARP) /* records, of which the first say whether keys crowd */

PF_DEVICE uint32_t *pf_block_sketch(void)
{
    __shared__ uint32_t sketch[PF_SKETCH_SIZE];
    return sketch;
}

PF_EXPORT uint64_t pf_word_of_string(const pf_tile *tile, pf_str string)
{
    (void)tile;
    return string.size <= PF_SHORT_STRING ? pf_short_word(string) : pf_text_hash(string);
}

PF_EXPORT void pf_take_row(pf_tile *tile, int row)
{
    const uint64_t hash = pf_key_hash(&tile->keys[row]);
    if (tile->live >> row & 1)
        pf_add_limb(PF_GREATEST, pf_block_sketch() + (hash >> (64 - PF_SKETCH_BITS)),
                    __clz((uint32_t)(hash >> (32 - PF_SKETCH_BITS))) + 1);
}

PF_KERNEL(pf_sketch_keys, __launch_bounds__(PF_BLOCK), pf_args, pf_group_args)
{
    for (uint32_t i = threadIdx.x; i < PF_SKETCH_SIZE; i += PF_BLOCK)
        pf_block_sketch()[i] = 0;
    __syncthreads();
    const int64_t stride = (int64_t)gridDim.x * PF_BLOCK * PF_ROWS;
    PF_NO_UNROLL
    for (int64_t first = pf_warp_first(); first < args->header.rows; first += stride)
        pf_take_tile(args, NULL, first, args->header.rows, ~0U);
    __syncthreads();
    for (uint32_t i = threadIdx.x; i < PF_SKETCH_SIZE; i += PF_BLOCK)
        pf_add_limb(PF_GREATEST, extra->sketch + i, pf_block_sketch()[i]);
}

PF_DEVICE pf_spilled pf_read_record(const uint4 *bucket, uint32_t at, uint32_t size)
{
    pf_spilled record = {{0}};
    PF_EACH (i, PF_RECORD_VECTORS)
        if (at < size)
            record.vectors[i] = __ldcs(bucket + (uint64_t)at * PF_RECORD_VECTORS + i);
    return record;
}

/* A block takes a partition, whose groups should fit in its table, and a warp takes a bucket. */
PF_KERNEL(pf_aggregate_spill, __launch_bounds__(PF_GROUP_THREADS, 1), pf_args, pf_group_args)
{
    const pf_spill *spill = &extra->spill;
    const pf_seat seat = {extra->places_at, 0, 0};
    const volatile pf_control *control = pf_local_control();
    bool crowded = false;
    pf_local_clear(extra, 0, 0, 0);
    PF_NO_UNROLL
    for (uint32_t writer = threadIdx.x / PF_WARP; writer < spill->writers;
         writer += blockDim.x / PF_WARP) {
        const uint32_t offered = spill->sizes[blockIdx.x * spill->writers + writer];
        const uint32_t size = offered < spill->bucket_capacity ? offered : spill->bucket_capacity;
        const uint4 *bucket = pf_record_at(spill, writer, blockIdx.x, 0);
        pf_spilled next = pf_read_record(bucket, PF_LANE, size);
        PF_NO_UNROLL
        for (uint32_t at = PF_LANE; at - PF_LANE < size; at += PF_WARP) {
            const pf_key key = pf_key_from(next.limbs, 1);
            pf_limbs narrow;
            PF_EACH (i, PF_STATE_LIMBS)
                narrow.limbs[i] = next.limbs[PF_KEY_LIMBS + i];
            next = pf_read_record(bucket, at + PF_WARP, size);
            const pf_state state = pf_widened(&narrow);
            uint32_t place = at < size ? pf_local_find(extra, &key) : 0;
            if (place == PF_NOWHERE && control->groups < control->limit)
                place = pf_local_enter(extra, &key, false);
            pf_take_group(args, extra, seat, place, &key, &state, at % PF_JUDGED < PF_WARP,
                          &crowded);
        }
    }
    __syncthreads();
    pf_pass_on_groups(args, extra);
    pf_finish_block(extra);
}
