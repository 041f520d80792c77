/* A scan as an Arrow stream. */
#include "scan/scan.h"

#include <errno.h>

static int error_number(pf_status status)
{
    switch (status) {
    case PF_OK:
        return 0;
    case PF_ERR_NOMEM:
        return ENOMEM;
    case PF_ERR_IO:
    case PF_ERR_FORMAT:
    case PF_ERR_DEVICE:
        return EIO;
    case PF_ERR_UNSUPPORTED:
        return ENOSYS;
    default:
        return EINVAL;
    }
}

static int next_array(pf_scan *scan, struct ArrowDeviceArray *out)
{
    pf_batch batch;
    pf_status st = pf_scan_next(scan, &batch, NULL);
    *out = batch.array;
    batch.array.array.release = NULL;
    pf_batch_release(&batch);
    return error_number(st);
}

static int schema_of(pf_scan *scan, struct ArrowSchema *out)
{
    return error_number(pf_scan_schema(scan, out, &scan->failure));
}

static const char *last_error(const pf_scan *scan)
{
    return scan->failure.status == PF_OK ? NULL : scan->failure.message;
}

static int device_schema(struct ArrowDeviceArrayStream *stream, struct ArrowSchema *out)
{
    return schema_of(stream->private_data, out);
}

static int device_next(struct ArrowDeviceArrayStream *stream, struct ArrowDeviceArray *out)
{
    return next_array(stream->private_data, out);
}

static const char *device_error(struct ArrowDeviceArrayStream *stream)
{
    return last_error(stream->private_data);
}

static void device_release(struct ArrowDeviceArrayStream *stream)
{
    pf_scan_close(stream->private_data);
    stream->release = NULL;
}

void pf_scan_export(pf_scan *scan, struct ArrowDeviceArrayStream *out)
{
    ArrowDeviceType type = scan->to_host ? ARROW_DEVICE_CPU : scan->queue.device->arrow_type;
    *out = (struct ArrowDeviceArrayStream){type,         device_schema,  device_next,
                                           device_error, device_release, scan};
}

static int host_schema(struct ArrowArrayStream *stream, struct ArrowSchema *out)
{
    return schema_of(stream->private_data, out);
}

static int host_next(struct ArrowArrayStream *stream, struct ArrowArray *out)
{
    struct ArrowDeviceArray batch;
    int number = next_array(stream->private_data, &batch);
    *out = batch.array;
    return number;
}

static const char *host_error(struct ArrowArrayStream *stream)
{
    return last_error(stream->private_data);
}

static void host_release(struct ArrowArrayStream *stream)
{
    pf_scan_close(stream->private_data);
    stream->release = NULL;
}

void pf_scan_export_host(pf_scan *scan, struct ArrowArrayStream *out)
{
    scan->to_host = true;
    *out = (struct ArrowArrayStream){host_schema, host_next, host_error, host_release, scan};
}
