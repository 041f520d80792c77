#include "compiler/ir/ir.h"

static const struct {
    const char *c_type, *suffix;
    int width;
} reps[] = {
    [PF_REP_BOOL] = {"bool", "bool", 1},   [PF_REP_I8] = {"int8_t", "i8", 1},
    [PF_REP_I16] = {"int16_t", "i16", 2},  [PF_REP_I32] = {"int32_t", "i32", 4},
    [PF_REP_I64] = {"int64_t", "i64", 8},  [PF_REP_I128] = {"pf_i128", "i128", 16},
    [PF_REP_U8] = {"uint8_t", "u8", 1},    [PF_REP_U16] = {"uint16_t", "u16", 2},
    [PF_REP_U32] = {"uint32_t", "u32", 4}, [PF_REP_U64] = {"uint64_t", "u64", 8},
    [PF_REP_F32] = {"float", "f32", 4},    [PF_REP_F64] = {"double", "f64", 8},
    [PF_REP_STR] = {"pf_str", "str", 16},  [PF_REP_REF] = {"pf_ref", "ref", 24},
};

static const pf_rep type_reps[] = {
    [PF_TYPE_NULL] = PF_REP_BOOL,    [PF_TYPE_BOOL] = PF_REP_BOOL,
    [PF_TYPE_INT8] = PF_REP_I8,      [PF_TYPE_INT16] = PF_REP_I16,
    [PF_TYPE_INT32] = PF_REP_I32,    [PF_TYPE_INT64] = PF_REP_I64,
    [PF_TYPE_UINT8] = PF_REP_U8,     [PF_TYPE_UINT16] = PF_REP_U16,
    [PF_TYPE_UINT32] = PF_REP_U32,   [PF_TYPE_UINT64] = PF_REP_U64,
    [PF_TYPE_FLOAT32] = PF_REP_F32,  [PF_TYPE_FLOAT64] = PF_REP_F64,
    [PF_TYPE_DATE] = PF_REP_I32,     [PF_TYPE_TIMESTAMP] = PF_REP_I64,
    [PF_TYPE_DURATION] = PF_REP_I64, [PF_TYPE_STRING] = PF_REP_STR,
    [PF_TYPE_BINARY] = PF_REP_STR,   [PF_TYPE_LIST] = PF_REP_REF,
    [PF_TYPE_STRUCT] = PF_REP_REF,
};

pf_rep pf_rep_of(const pf_type *type)
{
    if (type->id != PF_TYPE_DECIMAL)
        return type_reps[type->id];
    return type->precision <= 9 ? PF_REP_I32 : type->precision <= 18 ? PF_REP_I64 : PF_REP_I128;
}

const char *pf_rep_c_type(pf_rep rep)
{
    return reps[rep].c_type;
}

const char *pf_rep_suffix(pf_rep rep)
{
    return reps[rep].suffix;
}

int pf_rep_width(pf_rep rep)
{
    return reps[rep].width;
}
