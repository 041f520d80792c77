/* Turns a call's params into slots. */
#ifndef PF_PARAMS_H
#define PF_PARAMS_H

#include "runtime/exec/job.h"

pf_status pf_bind_params(pf_job *job, const pf_call *call, pf_slot *first);

#endif
