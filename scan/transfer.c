#include "scan/transfer.h"

#include "runtime/lookup/lookup.h"
#include "scan/facts.h"

#include <stdlib.h>

enum { ALIGNMENT = 16, MOST_BYTES = PF_STAGE_BYTES - PQ_PADDING };

/* Long copies use the bus best, and short trips share slow work best. */
enum { TRIPS_FOR_A_THREAD = 2, LEAST_WORK = 1 << 19 };

/* The parcels that one task reads, and sends in one copy. */
typedef struct pq_trip {
    pq_parcel *first, *end;
    size_t work;
    pf_arena arena; /* for their blocks */
} pq_trip;

static bool goes_as_stored(const pq_parcel *parcel)
{
    return parcel->inflation || !parcel->page->is_compressed;
}

static size_t end_of(const pq_parcel *parcel)
{
    return parcel->at + (goes_as_stored(parcel) ? parcel->page->stored_size : parcel->page->size);
}

/* The bytes from the start of one page's body to the end of a later one's. */
static size_t stored_bytes(const pq_stored_page *first, const pq_stored_page *last)
{
    return (size_t)(last->body - first->body) + last->stored_size;
}

/* Whether one read takes both. A dictionary has its own, so it is aligned. */
static bool follows(const pq_parcel *before, const pq_parcel *parcel)
{
    return before->chunk == parcel->chunk && before->page != before->chunk->dictionary &&
           before->page + 1 == parcel->page && goes_as_stored(before) == goes_as_stored(parcel);
}

/* Pages that go as stored keep their headers between them. */
static size_t place_after(const pq_parcel *before, const pq_parcel *parcel)
{
    if (!follows(before, parcel))
        return PF_ROUND_UP(end_of(before), ALIGNMENT);
    return goes_as_stored(parcel) ? before->at + (size_t)(parcel->page->body - before->page->body)
                                  : end_of(before);
}

static void free_trips(void *transfer)
{
    const pq_transfer *t = transfer;
    for (size_t i = 0; i < t->trips.count; i++)
        pf_arena_free(&t->trips.items[i].arena);
}

static int longest_first(const void *a, const void *b)
{
    size_t first = ((const pq_trip *)a)->work, second = ((const pq_trip *)b)->work;
    return (first < second) - (first > second);
}

size_t pq_transfer_plan(pf_arena *arena, pq_transfer *transfer)
{
    pq_parcel *first = transfer->parcels.items, *end = first + transfer->parcels.count;
    size_t threads = pq_workers_count(transfer->channel->workers), work = 0, size = 0;
    pq_choose_inflations(first, transfer->parcels.count, transfer->channel->decompress, threads);
    for (const pq_parcel *parcel = first; parcel < end; parcel++)
        work += pq_host_work(parcel);
    transfer->tasks.work = work;
    size_t most_work = PF_MAX(work / threads / TRIPS_FOR_A_THREAD, LEAST_WORK);
    pq_trip *trip = NULL;
    for (pq_parcel *parcel = first; parcel < end; size = end_of(parcel++)) {
        parcel->at = trip ? place_after(parcel - 1, parcel) : 0;
        if (!trip || trip->work >= most_work || end_of(parcel) - trip->first->at > MOST_BYTES) {
            parcel->at = PF_ROUND_UP(size, ALIGNMENT);
            PF_PUSH(arena, &transfer->trips, (pq_trip){parcel});
            trip = &transfer->trips.items[transfer->trips.count - 1];
        }
        trip->end = parcel + 1;
        trip->work += pq_host_work(parcel);
    }
    /* In a small load, a long trip that starts last would end long after the others. */
    if (trip && most_work == LEAST_WORK)
        qsort(transfer->trips.items, transfer->trips.count, sizeof(pq_trip), longest_first);
    pf_arena_defer(arena, free_trips, transfer);
    size = PF_ROUND_UP(size, ALIGNMENT) + PQ_PADDING;
    for (pq_parcel *parcel = first; parcel < end; parcel++) {
        parcel->inflated_at = size;
        size += parcel->inflation ? PF_ROUND_UP(parcel->page->size, ALIGNMENT) : 0;
    }
    return size + PQ_PADDING;
}

/* Reads parcels that follow each other, the first to `out`. `queue` may be NULL. */
static pf_status read_parcels(pq_worker *worker, const pf_queue *queue, const pq_parcel *first,
                              const pq_parcel *last, uint8_t *out, pf_error *err)
{
    const pq_chunk *chunk = first->chunk;
    size_t size = stored_bytes(first->page, last->page);
    uint8_t *stored = out;
    if (!goes_as_stored(first))
        PF_TRY(pq_worker_input(worker, queue, size, &stored, err));
    PF_TRY(pq_file_read(chunk->file, first->page->body, stored, size, err));
    for (const pq_parcel *parcel = first; parcel <= last; parcel++) {
        const uint8_t *body = stored + (parcel->page->body - first->page->body);
        PF_TRY(pq_page_verify(chunk, parcel->page, body, err));
        if (!parcel->inflation)
            PF_TRY(pq_page_unpack(&worker->inflater, chunk, parcel->page, body,
                                  out + (parcel->at - first->at), err));
    }
    return PF_OK;
}

static pf_status read_trip(pq_worker *worker, const pf_queue *queue, pq_trip *trip, uint8_t *out,
                           pf_error *err)
{
    for (const pq_parcel *first = trip->first, *last = first; first < trip->end; first = ++last) {
        while (last + 1 < trip->end && follows(last, last + 1))
            last++;
        PF_TRY(read_parcels(worker, queue, first, last, out + (first->at - trip->first->at), err));
    }
    pq_zstd_blocks found = {0}; /* an arena keeps the items that it outgrows */
    for (pq_parcel *parcel = trip->first; parcel < trip->end; parcel++) {
        const pq_stored_page *page = parcel->page;
        pf_bytes stored = {out + (parcel->at - trip->first->at), page->stored_size};
        uint32_t plain = (uint32_t)pq_page_plain_bytes(page);
        size_t before = found.count;
        if (parcel->inflation != PQ_FROM_ZSTD)
            continue;
        if (pq_find_zstd_blocks(&trip->arena, stored, plain, page->size - plain, &found))
            parcel->blocks = (pq_zstd_blocks){found.items + before, found.count - before};
        else
            parcel->declined = true;
    }
    return PF_OK;
}

static pf_status send_trip(pq_worker *worker, const pf_queue *queue, const pq_transfer *transfer,
                           pq_trip *trip, pf_error *err)
{
    size_t size = end_of(trip->end - 1) - trip->first->at;
    uint8_t *out;
    PF_TRY(pq_worker_stage(worker, queue, &out, err));
    if (size > MOST_BYTES) {
        PF_TRY(pq_buffer_reserve(&worker->output, size, err));
        out = worker->output.data;
    }
    PF_TRY(read_trip(worker, queue, trip, out, err));
    PF_TRY(pq_worker_upload(worker, queue, transfer->pull, transfer->memory + trip->first->at, out,
                            size, err));
    for (pq_parcel *parcel = trip->first; parcel < trip->end; parcel++) {
        if (parcel->declined) {
            *parcel = (pq_parcel){parcel->chunk, parcel->page, PQ_INFLATED, parcel->inflated_at};
            PF_TRY(send_trip(worker, queue, transfer, &(pq_trip){parcel, parcel + 1}, err));
        }
    }
    return PF_OK;
}

static pf_status trip_task(pq_worker *worker, void *context, size_t index, pf_error *err)
{
    const pq_transfer *transfer = context;
    const pq_channel *channel = transfer->channel;
    pq_trip *trip = &transfer->trips.items[index];
    pf_queue queue;
    PF_TRY(pf_queue_enter(&queue, channel->kind, -1, channel->queue->stream, NULL, err));
    pf_status st = PF_ARENA_RUN(&trip->arena, err, send_trip(worker, &queue, transfer, trip, err));
    pf_queue_leave(&queue);
    return st;
}

/* A kernel that copies would have to wait for those that decompress, which fill the device. */
pf_status pq_transfer_start(pq_transfer *transfer, uint8_t *memory, pf_error *err)
{
    bool pulls = transfer->parcels.count;
    for (size_t i = 0; pulls && i < transfer->parcels.count; i++)
        pulls = !transfer->parcels.items[i].inflation;
    if (pulls)
        PF_TRY(pf_kernel_function(transfer->channel->kernel, transfer->channel->queue, PQ_PATH_PULL,
                                  "pq_pull", &transfer->pull, err));
    transfer->memory = memory;
    transfer->tasks = (pq_tasks){trip_task, transfer, transfer->trips.count, transfer->tasks.work};
    pq_workers_start(transfer->channel->workers, &transfer->tasks);
    return PF_OK;
}

pf_status pq_transfer_finish(pq_transfer *transfer, pf_error *err)
{
    const pq_channel *channel = transfer->channel;
    pf_status st = pq_workers_finish(channel->workers, &transfer->tasks, err);
    pf_status copied = pq_workers_wait(channel->workers, channel->queue, st == PF_OK ? err : NULL);
    return st == PF_OK ? copied : st;
}

static pf_status count_page(pq_worker *worker, void *context, size_t index, pf_error *err)
{
    pq_chunk *chunk = context;
    pq_parcel parcel = {chunk, &chunk->pages.items[index]};
    PF_TRY(pq_buffer_reserve(&worker->output, parcel.page->size, err));
    return read_parcels(worker, NULL, &parcel, &parcel, worker->output.data, err);
}

pf_status pq_count_rows(pq_workers *workers, pq_chunk *chunk, pf_error *err)
{
    PF_TRY(pq_workers_run(workers, chunk->pages.count, SIZE_MAX, count_page, chunk, err));
    return pq_chunk_number_rows(chunk, err);
}
