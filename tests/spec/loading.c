/* What a spec's shorthands stand for. */
#include "tests/spec/specs.h"

#define WIDE "input: {l_a: int, l_b: int, o: int, 'x*': int}"
#define JOIN "left: {id: int, a: int}, right: {id: int, b: int}, on: left.id = right.id"

static const struct {
    const char *shorthand, *longhand;
} equivalents[] = {
    {"schemas: {s: {a: BIGINT  Not  Null}}\nkernels: {k: {input: s}}",
     "kernels: {k: {input: {a: int64 not null}}}"},
    {"kernels: {k: {input: s}}\nschemas: {s: &s {a: int}}", "kernels: {k: {input: {a: int}}}"},
    {"schemas: {s: &s {a: int, b: int}, t: &t {b: date, c: date}}\n"
     "kernels: {k: {input: {z: bool, <<: [*s, *t], a: string}}}",
     "kernels: {k: {input: {z: bool, a: string, b: int, c: date}}}"},
    {"kernels: {k: {" WIDE ", select: [l_b, 'L_*', {n: o + 1}]}}",
     "kernels: {k: {" WIDE ", select: [l_b, l_a, {n: o + 1}]}}"},
    {"kernels: {k: {" WIDE ", select: '*'}}",
     "kernels: {k: {" WIDE ", select: [l_a, l_b, o, 'x*']}}"},
    {"kernels: {k: {" WIDE ", group_by: '?', select: {n: count(*)}}}",
     "kernels: {k: {" WIDE ", group_by: [o], select: {n: count(*)}}}"},
    {"kernels: {k: {join: LEFT, " JOIN ", select: [right.b, 'left.*']}}",
     "kernels: {k: {join: left, " JOIN ", select: {b: right.`b`, id: left.`id`, a: left.`a`}}}"},
    {"kernels: {k: {matrix: {T: ['decimal(9,2)']}, input: {a: $T}, where: a = '$Total $'}}",
     "kernels: {k_decimal_9_2: {input: {a: 'decimal(9,2)'}, where: a = '$Total $'}}"},
    {"kernels: {$n_k: {matrix: [{n: add, op: +}], input: {a: int}, select: {r: a $op a}}}",
     "kernels: {add_k: {input: {a: int}, select: {r: a + a}}}"},
};

START_TEST(expands)
{
    ck_assert_str_eq(first_definition(good_text(equivalents[_i].shorthand)),
                     first_definition(good_text(equivalents[_i].longhand)));
}
END_TEST

START_TEST(a_matrix_gives_every_combination)
{
    const pf_spec *spec = good_text("kernels:\n"
                                    "  $A_to_$B:\n"
                                    "    matrix:\n"
                                    "      - {A: [int8, int16], B: [float, double]}\n"
                                    "      - {A: date, B: string}\n"
                                    "    input: {a: $A}\n"
                                    "    select: {r: cast(a as $B)}\n");
    ck_assert_str_eq(kernel_names(spec),
                     "int8_to_float int8_to_double int16_to_float int16_to_double date_to_string ");
    const pf_kernel_spec *kernel = pf_spec_kernel(spec, "int16_to_double");
    ck_assert_int_eq(kernel->input.items[0].field.type->id, PF_TYPE_INT16);
    ck_assert_str_eq(kernel->select.items[0].sql.text, "cast(a as double)");
}
END_TEST

START_TEST(yaml_words_are_only_names)
{
    const pf_spec *spec = good_text("kernels: {on: {input: {no: int, null: int, 010: int}}}");
    const pf_decls *input = &pf_spec_kernel(spec, "on")->input;
    ck_assert_str_eq(input->items[0].field.name, "no");
    ck_assert_str_eq(input->items[1].field.name, "null");
    ck_assert_str_eq(input->items[2].field.name, "010");
}
END_TEST

START_TEST(each_document_has_its_own_functions)
{
    const pf_spec *spec = good_text("functions: {f: {returns: int, sql: 1}}\n"
                                    "kernels: {a: {input: {}}}\n"
                                    "---\n"
                                    "functions: {f: {returns: int, sql: 2}}\n"
                                    "kernels: {b: {input: {}}}\n"
                                    "---\n");
    ck_assert_str_eq(pf_spec_function(pf_spec_kernel(spec, "a")->scope, "F")->sql.text, "1");
    ck_assert_str_eq(pf_spec_function(pf_spec_kernel(spec, "b")->scope, "f")->sql.text, "2");
}
END_TEST

START_TEST(steps_follow_the_order_of_the_state)
{
    const pf_spec *spec =
        good_text("aggregates:\n"
                  "  g: {state: {a: int, b: int}, init: {b: 2, a: 1}, result: a,\n"
                  "      update: {a: a, b: b}, merge: {a: 0, b: 0}, nulls: see}");
    const pf_aggregate_spec *g = pf_spec_aggregate(spec, "g");
    ck_assert_str_eq(g->init.items[0].sql.text, "1");
    ck_assert_str_eq(g->init.items[1].sql.text, "2");
    ck_assert(g->sees_nulls);
}
END_TEST

TEST_GROUP(loading)
{
    TEST_TABLE(expands, equivalents);
    tcase_add_test(tc, a_matrix_gives_every_combination);
    tcase_add_test(tc, yaml_words_are_only_names);
    tcase_add_test(tc, each_document_has_its_own_functions);
    tcase_add_test(tc, steps_follow_the_order_of_the_state);
}
