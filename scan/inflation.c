/* The device decompresses hundreds of pages at once, but each more slowly than a processor does. So
 * it gets those that it finishes before the host would have finished the load. */
#include "scan/inflation.h"

#include <stdlib.h>
#include <string.h>

/* Times are in bytes that a thread could copy meanwhile, about 6,000 to a microsecond. */
static const struct {
    pq_inflation inflation;
    size_t host, device; /* for a byte of a page */
    size_t latency;      /* and for any page on the device */
} costs[PQ_CODECS] = {
    [PQ_UNCOMPRESSED] = {PQ_INFLATED, 1},
    [PQ_SNAPPY] = {PQ_FROM_SNAPPY, 4, 18, 2 << 20},
    [PQ_GZIP] = {PQ_FROM_GZIP, 11, 90, 4 << 20},
    [PQ_BROTLI] = {PQ_INFLATED, 32},
    [PQ_LZ4] = {PQ_INFLATED, 3},
    [PQ_ZSTD] = {PQ_FROM_ZSTD, 10, 6, 12 << 20},
    [PQ_LZ4_RAW] = {PQ_FROM_LZ4, 3, 18, 2 << 20},
};

pf_status pq_decompress_setting(pq_place *out, pf_error *err)
{
    const char *text = getenv("PREFUSE_PARQUET_DECOMPRESS");
    *out = PQ_FASTER_PLACE;
    if (!text || !*text)
        return PF_OK;
    *out = strcmp(text, "host") == 0 ? PQ_HOST_ONLY : PQ_DEVICE_FIRST;
    if (*out == PQ_HOST_ONLY || strcmp(text, "device") == 0)
        return PF_OK;
    return pf_fail(err, PF_ERR_ARGUMENT,
                   "PREFUSE_PARQUET_DECOMPRESS is `%s`, but must be `host` or `device`", text);
}

size_t pq_host_work(const pq_chunk *chunk, const pq_stored_page *page)
{
    return page->size * (page->is_compressed ? costs[chunk->codec].host : 1);
}

pq_inflation pq_choose_inflation(const pq_chunk *chunk, const pq_stored_page *page, pq_place place,
                                 size_t work)
{
    if (place == PQ_HOST_ONLY || chunk->counts_on_host || page->size <= pq_page_plain_bytes(page) ||
        PF_MAX(page->size, page->stored_size) > PQ_MAX_INFLATED)
        return PQ_INFLATED;
    size_t time = costs[chunk->codec].latency + costs[chunk->codec].device * page->size;
    return place == PQ_DEVICE_FIRST || time < work ? costs[chunk->codec].inflation : PQ_INFLATED;
}
