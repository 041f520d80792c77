/* Spark's answers, on each device. */
#include "tests/support/support.h"

static const struct {
    const char *file;
    int examples;
} families[] = {
    {"aggregate", 103}, {"arithmetic", 299}, {"bitwise", 30},  {"casts", 209},
    {"datetime", 40},   {"decimal", 173},    {"filter", 55},   {"lists", 69},
    {"logic", 88},      {"math", 32},        {"strings", 111}, {"try", 57},
};

START_TEST(agrees_with_spark)
{
    test_share_cache();
    const char *out = test_run_ok("prefuse test --stress --device %s "
                                  "\"$PF_SOURCE_DIR/tests/conformance/%s.yaml\"",
                                  test_device_name(), families[_i].file);
    TEST_CONTAINS(out, pf_format(test_arena(), "\n%d passed, 0 failed\n", families[_i].examples));
}
END_TEST

TEST_DEVICE_GROUP(conformance)
{
    TEST_TABLE(agrees_with_spark, families);
}
