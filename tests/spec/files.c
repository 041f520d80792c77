/* Includes, and files as people save them. */
#include "tests/spec/specs.h"

#include <unistd.h>

START_TEST(a_diamond_is_read_once)
{
    test_write("top.yaml", "include: [a/left.yaml, link.yaml]\nkernels: {top: {input: s}}");
    test_write("a/left.yaml", "include: ../base.yaml\nkernels: {left: {input: s}}");
    test_write("base.yaml", "targets: [sm_80]\nschemas: {s: {}}\nkernels: {base: {input: s}}");
    ck_assert_int_eq(symlink("base.yaml", "link.yaml"), 0);
    const pf_spec *spec = good_file("top.yaml");
    ck_assert_str_eq(kernel_names(spec), "base left top ");
    ck_assert_uint_eq(spec->sources.count, 3);
    ck_assert_str_eq(spec->targets.items[0], "sm_80");
}
END_TEST

START_TEST(a_glob_is_sorted_and_skips_its_own_file)
{
    test_write("d[1]/all.yaml", "targets: sm_90\ninclude: ['*.yaml']");
    test_write("d[1]/b.yaml", "targets: sm_80\nkernels: {b: {input: {}}}");
    test_write("d[1]/a.yaml", "kernels: {a1: {input: {}}}\n---\nkernels: {a2: {input: {}}}");
    const pf_spec *spec = good_file("d[1]/all.yaml");
    ck_assert_str_eq(kernel_names(spec), "a1 a2 b ");
    ck_assert_uint_eq(spec->targets.count, 1);
    ck_assert_str_eq(spec->targets.items[0], "sm_90");
}
END_TEST

static const struct {
    const char *included, *error;
} bad_includes[] = {
    {"include: [top.yaml]", "other.yaml:1:11: error: including top.yaml here makes a cycle"},
    {"include: [other.yaml]", "other.yaml:1:11: error: including other.yaml here makes a cycle"},
    {"include: [gone.yaml]", "other.yaml:1:11: error: cannot read gone.yaml: No such file"},
    {"include: [.]", "cannot read .: Is a directory"},
    {"include: ['*.yml']", "no file matches `*.yml`"},
    {"kernels: {k: {input: {}}}",
     "top.yaml:2:11: error: a kernel called `k` is already defined in other.yaml"},
};

START_TEST(reports_in_the_file_at_fault)
{
    test_write("top.yaml", "include: [other.yaml]\nkernels: {k: {input: {}}}");
    test_write("other.yaml", bad_includes[_i].included);
    TEST_CONTAINS(errors_of_file("top.yaml"), bad_includes[_i].error);
}
END_TEST

static const char *const ways_to_save[] = {
    "printf '\\357\\273\\277'; cat tidy.yaml",
    "sed 's/$/\\r/' tidy.yaml",
    "tr '\\n' '\\r' <tidy.yaml",
    "printf '\\377\\376'; sed 's/$/\\r/' tidy.yaml | iconv -f UTF-8 -t UTF-16LE",
    "printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE tidy.yaml",
    "echo '%YAML 1.2'; echo ---; sed 's/^/  /; s/:$/:  # note/' tidy.yaml; echo ...",
};

START_TEST(reads_an_untidy_file_as_the_tidy_one)
{
    test_write("tidy.yaml", "version: 1\nkernels:\n  k:\n    input: {größe: int, 😀: int}\n"
                            "    where: größe >\n      1\n");
    test_run_ok("(%s) >untidy.yaml", ways_to_save[_i]);
    ck_assert_str_eq(first_definition(good_file("untidy.yaml")),
                     first_definition(good_file("tidy.yaml")));
}
END_TEST

TEST_GROUP(files)
{
    tcase_add_test(tc, a_diamond_is_read_once);
    tcase_add_test(tc, a_glob_is_sorted_and_skips_its_own_file);
    TEST_TABLE(reports_in_the_file_at_fault, bad_includes);
    TEST_TABLE(reads_an_untidy_file_as_the_tidy_one, ways_to_save);
}
