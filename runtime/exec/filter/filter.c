#include "runtime/exec/job.h"

pf_status pf_launch_filter(pf_job *job, const pf_call *call, pf_batch *out)
{
    (void)call, (void)out;
    return pf_fail(job->err, PF_ERR_UNSUPPORTED, "this kind of kernel is not implemented");
}
