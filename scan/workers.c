#include "scan/workers.h"

#include "scan/device/portable.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_THREADS_AT_MOST = 32, MAX_THREADS = 256, WORK_FOR_A_THREAD = 1 << 20 };

typedef struct member {
    pq_worker worker;
    pq_workers *team;
    pthread_t thread;
} member;

struct pq_workers {
    pthread_mutex_t lock;
    pthread_cond_t work, idle;
    bool closing;

    pq_task *task;
    void *context;
    size_t next, count, running;
    size_t failed; /* the lowest task that did, or SIZE_MAX */
    pf_error failure;

    size_t started, size; /* the first member is whoever calls pq_workers_run() */
    member members[];
};

pf_status pq_worker_attach(pq_worker *worker, const pf_queue *queue, pf_error *err)
{
    if (!worker->queue.device) {
        pf_queue own = *queue;
        PF_TRY(queue->device->ops->create_stream(queue, &own.stream, err));
        worker->queue = own;
    }
    for (size_t i = 0; i < PF_COUNT(worker->stages); i++)
        if (!worker->stages[i] && !(worker->stages[i] = pf_stage_take(queue)))
            return pf_fail(err, PF_ERR_NOMEM, "out of page-locked host memory");
    return PF_OK;
}

pf_status pq_worker_upload(pq_worker *worker, uint8_t *to, const uint8_t *from, size_t size,
                           pf_error *err)
{
    const pf_device_ops *ops = worker->queue.device->ops;
    for (size_t done = 0; done < size; done += PF_STAGE_BYTES) {
        size_t piece = PF_MIN(size - done, PF_STAGE_BYTES);
        uint8_t *stage = worker->stages[0];
        if (from != stage)
            memcpy(stage, from + done, piece);
        PF_TRY(ops->synchronize(&worker->queue, err));
        PF_TRY(ops->copy(&worker->queue, to + done, stage, piece, PF_TO_DEVICE, err));
        worker->stages[0] = worker->stages[1];
        worker->stages[1] = stage;
    }
    return PF_OK;
}

pf_status pq_buffer_reserve(pq_buffer *buffer, size_t size, pf_error *err)
{
    if (size + PQ_PADDING <= buffer->capacity)
        return PF_OK;
    free(buffer->data);
    size_t capacity = size + size / 4 + PQ_PADDING;
    buffer->data = malloc(capacity);
    buffer->capacity = buffer->data ? capacity : 0;
    return buffer->data ? PF_OK : pf_fail(err, PF_ERR_NOMEM, "out of host memory");
}

/* Called, and returns, with the lock held. */
static void take_tasks(pq_workers *team, pq_worker *worker)
{
    while (team->next < team->count) {
        size_t index = team->next++;
        team->running++;
        pthread_mutex_unlock(&team->lock);
        pf_error err;
        pf_status st = team->task(worker, team->context, index, &err);
        pthread_mutex_lock(&team->lock);
        if (st != PF_OK && index < team->failed) {
            team->failed = index;
            team->failure = err;
            team->next = team->count;
        }
        if (--team->running == 0)
            pthread_cond_signal(&team->idle);
    }
}

static void *serve(void *argument)
{
    member *self = argument;
    pq_workers *team = self->team;
    pthread_mutex_lock(&team->lock);
    for (take_tasks(team, &self->worker); !team->closing; take_tasks(team, &self->worker))
        pthread_cond_wait(&team->work, &team->lock);
    pthread_mutex_unlock(&team->lock);
    return NULL;
}

pq_workers *pq_workers_new(int threads)
{
    cpu_set_t allowed;
    if (threads <= 0)
        threads = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                      ? PF_MIN(CPU_COUNT(&allowed), DEFAULT_THREADS_AT_MOST)
                      : DEFAULT_THREADS_AT_MOST;
    size_t size = (size_t)PF_MIN(threads, MAX_THREADS);
    pq_workers *team = calloc(1, sizeof *team + size * sizeof(member));
    if (!team)
        return NULL;
    pthread_mutex_init(&team->lock, NULL);
    pthread_cond_init(&team->work, NULL);
    pthread_cond_init(&team->idle, NULL);
    team->size = size;
    team->started = 1;
    return team;
}

pf_status pq_workers_run(pq_workers *workers, size_t count, size_t work, pq_task *task,
                         void *context, pf_error *err)
{
    pthread_mutex_lock(&workers->lock);
    workers->task = task;
    workers->context = context;
    workers->next = 0;
    workers->count = count;
    workers->failed = SIZE_MAX;
    pthread_mutex_unlock(&workers->lock);
    if (count > 1)
        pthread_cond_broadcast(&workers->work);

    size_t useful = PF_MIN(count, 1 + work / WORK_FOR_A_THREAD);
    /* If a thread cannot start, the others do its share. */
    for (; workers->started < PF_MIN(workers->size, useful); workers->started++) {
        member *next = &workers->members[workers->started];
        next->team = workers;
        if (pthread_create(&next->thread, NULL, serve, next) != 0)
            break;
    }
    pthread_mutex_lock(&workers->lock);
    take_tasks(workers, &workers->members[0].worker);
    while (workers->running)
        pthread_cond_wait(&workers->idle, &workers->lock);
    pthread_mutex_unlock(&workers->lock);

    pf_status st = PF_OK;
    for (size_t i = 0; i < workers->started && st == PF_OK; i++) {
        const pf_queue *queue = &workers->members[i].worker.queue;
        if (queue->device)
            st = queue->device->ops->synchronize(queue, err);
    }
    if (workers->failed == SIZE_MAX)
        return st;
    if (err)
        *err = workers->failure;
    return workers->failure.status;
}

void pq_workers_free(pq_workers *workers)
{
    if (!workers)
        return;
    pthread_mutex_lock(&workers->lock);
    workers->closing = true;
    pthread_cond_broadcast(&workers->work);
    pthread_mutex_unlock(&workers->lock);
    for (size_t i = 0; i < workers->started; i++) {
        pq_worker *worker = &workers->members[i].worker;
        if (i)
            pthread_join(workers->members[i].thread, NULL);
        pq_inflater_free(&worker->inflater);
        free(worker->input.data);
        free(worker->output.data);
        for (size_t k = 0; k < PF_COUNT(worker->stages); k++)
            if (worker->stages[k])
                pf_stage_return(&worker->queue, worker->stages[k]);
        if (worker->queue.device)
            worker->queue.device->ops->destroy_stream(&worker->queue, worker->queue.stream);
    }
    pthread_cond_destroy(&workers->work);
    pthread_cond_destroy(&workers->idle);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}
