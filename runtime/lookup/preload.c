/* Getting all of a kernel's code before it is launched. */
#include "runtime/lookup/internal.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct pf_job {
    pf_kernel *kernel;
    const pf_device *device;
    pthread_t thread;
    pid_t process; /* that has the thread */
    atomic_bool done;
    pf_error result;
};

static pf_status current_device(const pf_kernel *kernel, const pf_device **out, pf_error *err)
{
    if (!kernel)
        return pf_fail(err, PF_ERR_ARGUMENT, "the kernel to preload is NULL");
    pf_queue queue;
    PF_TRY(pf_queue_enter(&queue, kernel->runtime->options.device, -1, NULL, NULL, err));
    *out = queue.device;
    pf_queue_leave(&queue);
    return PF_OK;
}

static pf_status load_paths(pf_kernel *kernel, const pf_device *device, pf_error *err)
{
    pf_status st = PF_OK;
    for (size_t path = 0; st == PF_OK && path < kernel->signature.paths.count; path++) {
        void *module;
        pf_gate_enter();
        pthread_mutex_lock(&kernel->lock);
        st = pf_kernel_module(kernel, device, path, &module, err);
        pthread_mutex_unlock(&kernel->lock);
        pf_gate_leave();
    }
    return st;
}

pf_status pf_kernel_preload(pf_kernel *kernel, pf_error *err)
{
    const pf_device *device;
    PF_TRY(current_device(kernel, &device, err));
    return load_paths(kernel, device, err);
}

static void *work(void *argument)
{
    pf_job *job = argument;
    job->result.status = load_paths(job->kernel, job->device, &job->result);
    job->done = true;
    return NULL;
}

pf_status pf_kernel_preload_async(pf_kernel *kernel, pf_job **out, pf_error *err)
{
    if (!out)
        return pf_fail(err, PF_ERR_ARGUMENT, "pf_kernel_preload_async: `out` is NULL");
    *out = NULL;
    const pf_device *device;
    PF_TRY(current_device(kernel, &device, err));
    pf_job *job = calloc(1, sizeof *job);
    if (!job)
        return pf_fail(err, PF_ERR_NOMEM, "out of host memory");
    job->kernel = pf_kernel_retain(kernel);
    job->device = device;
    job->process = getpid();

    /* The application's signals are not for our thread. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int code = pthread_create(&job->thread, NULL, work, job);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (code != 0) {
        pf_kernel_release(kernel);
        free(job);
        return pf_fail(err, PF_ERR_NOMEM, "cannot start a thread: %s", strerror(code));
    }
    *out = job;
    return PF_OK;
}

bool pf_job_done(const pf_job *job)
{
    return !job || job->done || job->process != getpid();
}

pf_status pf_job_finish(pf_job *job, pf_error *err)
{
    if (!job)
        return pf_fail(err, PF_ERR_ARGUMENT, "pf_job_finish: the job is NULL");
    if (job->process == getpid())
        pthread_join(job->thread, NULL);
    else
        work(job);
    pf_status st = job->result.status;
    if (st != PF_OK && err)
        *err = job->result;
    pf_kernel_release(job->kernel);
    free(job);
    return st;
}
