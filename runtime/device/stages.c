#include "runtime/device/stages.h"

#include <pthread.h>

enum { MOST_KEPT = 64 };

static pthread_mutex_t spare_lock = PTHREAD_MUTEX_INITIALIZER;
static size_t count;
static struct spare {
    uint64_t context_id;
    void *stage;
} spares[MOST_KEPT];

static void lock(void)
{
    pthread_mutex_lock(&spare_lock);
}

static void unlock(void)
{
    pthread_mutex_unlock(&spare_lock);
}

__attribute__((constructor)) static void prepare_for_fork(void)
{
    pthread_atfork(lock, unlock, unlock);
}

void *pf_stage_take(const pf_queue *queue)
{
    void *stage = NULL;
    lock();
    for (size_t i = count; !stage && i-- > 0;) {
        if (spares[i].context_id == queue->context_id) {
            stage = spares[i].stage;
            spares[i] = spares[--count];
        }
    }
    unlock();
    return stage ? stage : queue->device->ops->allocate_host(queue, PF_STAGE_BYTES);
}

void pf_stage_return(const pf_queue *queue, void *stage)
{
    lock();
    bool kept = count < MOST_KEPT;
    if (kept)
        spares[count++] = (struct spare){queue->context_id, stage};
    unlock();
    if (!kept)
        queue->device->ops->deallocate_host(queue, stage);
}
