#include "runtime/exec/aggregate/sizes.h"

#include <stdlib.h>

enum {
    WARP = 32,
    CHEAP_SHARE_OF_CACHE = 32,
    STATIC_SHARED_BYTES = 1024,  /* left for the operation */
    MOST_SHARED_BYTES = 1 << 18, /* that index entries can address */
    INDEX_QUARTERS = 9,          /* of an index entry, for each place */
    SPARE_INDEX = 512,
    MOST_PARTITIONS = 4096,
    SPARE_RECORDS = 64
};

_Static_assert(8 * sizeof(uint32_t) + sizeof(pf_group_args) <= PF_PREAMBLE_BYTES,
               "the preamble holds the control and the plan");

pf_group_sizes pf_group_sizes_of(const pf_signature *signature, const pf_device *device,
                                 bool has_segments)
{
    size_t key_bits = (size_t)pf_signature_number(signature, "key_bits");
    size_t lock = (size_t)pf_signature_number(signature, "has_folds");
    size_t limbs = PF_CEIL_DIV(key_bits, 32) + has_segments +
                   (size_t)pf_signature_number(signature, "state_limbs");
    pf_group_sizes sizes = {device, key_bits > 0,
                            (size_t)pf_signature_number(signature, "string_keys")};
    sizes.threads = (uint32_t)pf_signature_number(signature, "threads");
    sizes.state_words = (size_t)pf_signature_number(signature, "state_words");
    sizes.entry_words =
        1 + (key_bits > PF_HEAD_BITS ? PF_CEIL_DIV(key_bits, 64) : 0) + sizes.state_words + lock;
    sizes.key_bytes = (PF_CEIL_DIV(key_bits, 32) + has_segments) * sizeof(uint32_t);
    sizes.place_bytes = (limbs + lock) * sizeof(uint32_t);
    sizes.record_bytes = PF_ROUND_UP(limbs, 4) * sizeof(uint32_t);
    return sizes;
}

static size_t entry_bytes(const pf_group_sizes *sizes)
{
    return sizes->entry_words * sizeof(uint64_t);
}

int64_t pf_cheap_capacity(const pf_group_sizes *sizes)
{
    return (int64_t)PF_MAX(sizes->device->l2_bytes / CHEAP_SHARE_OF_CACHE / entry_bytes(sizes),
                           WARP);
}

pf_shape pf_group_grid(const pf_group_sizes *sizes, int64_t rows, int64_t tile_rows)
{
    int64_t tiles = PF_CEIL_DIV(rows, tile_rows), most = sizes->device->multiprocessors;
    uint32_t threads = 4 * WARP;
    while (threads < sizes->threads && threads * most < tiles)
        threads = PF_MIN(2 * threads, sizes->threads);
    return (pf_shape){(uint32_t)PF_MIN(PF_CEIL_DIV(tiles, threads), most), threads};
}

static int64_t local_capacity(const pf_group_sizes *sizes, uint32_t partitions)
{
    size_t room = PF_MIN(sizes->device->shared_bytes, MOST_SHARED_BYTES) - STATIC_SHARED_BYTES -
                  SPARE_INDEX * sizeof(uint16_t) - (partitions + WARP) * sizeof(uint32_t);
    if (getenv("AGG_LESS")) /* TUNING */
        room -= 1024 * atoi(getenv("AGG_LESS"));
    return (int64_t)(4 * room / (4 * sizes->place_bytes + INDEX_QUARTERS * sizeof(uint16_t)));
}

uint32_t pf_size_local_tables(const pf_group_sizes *sizes, int64_t groups, pf_group_args *args)
{
    const uint32_t partitions = args->spill.partitions, limb = sizeof(uint32_t);
    const uint32_t places =
        (uint32_t)PF_MIN(groups, local_capacity(sizes, partitions)) / WARP * WARP;
    const uint32_t index_bytes = (places * INDEX_QUARTERS / 4 + SPARE_INDEX) * sizeof(uint16_t);
    args->local_capacity = places;
    args->places_at = PF_ROUND_UP(index_bytes / limb, WARP);
    args->index_size = (args->places_at * limb - PF_PREAMBLE_BYTES) / sizeof(uint16_t);
    args->cursors_at = args->places_at + places * (uint32_t)sizes->place_bytes / limb;

    /* A search reads a key even where it finds none. */
    return (uint32_t)PF_MAX((args->cursors_at + partitions) * limb, (WARP + 1) * sizes->key_bytes);
}

pf_spill pf_plan_spill(const pf_group_sizes *sizes, int64_t groups, int64_t rows, uint32_t writers)
{
    uint32_t most = (uint32_t)PF_MIN(MOST_PARTITIONS, sizes->device->shared_bytes / 32);
    int64_t fitting = local_capacity(sizes, most) * 3 / 4;
    if (getenv("AGG_FIT")) /* TUNING */
        fitting = local_capacity(sizes, most) * atoi(getenv("AGG_FIT")) / 100;
    if ((size_t)groups * 2 * entry_bytes(sizes) <=
            sizes->device->l2_bytes * (getenv("AGG_L2") ? atoi(getenv("AGG_L2")) : 100) / 100 ||
        !fitting)
        return (pf_spill){0};

    /* Whole waves of blocks take the partitions. */
    int64_t waves = PF_CEIL_DIV(groups, fitting * sizes->device->multiprocessors);
    uint32_t partitions = (uint32_t)PF_MIN(waves * sizes->device->multiprocessors, most);
    int64_t even = rows / writers / partitions;
    return (pf_spill){.partitions = partitions,
                      .writers = writers,
                      .bucket_capacity = (uint32_t)(even + even / 8 + SPARE_RECORDS) / 8 * 8};
}

int64_t pf_sketch_estimate(const uint32_t *sketch)
{
    const int size = 1 << PF_SKETCH_BITS, most_zeros = 33;
    uint64_t sum = 0;
    for (int i = 0; i < size; i++)
        sum += (uint64_t)1 << (most_zeros - sketch[i]);
    return (int64_t)(0.7213 * size * size * (double)((uint64_t)1 << most_zeros) / (double)sum);
}
