/* DuckDB's answers for the kernels of TPC-H, on each device. Queries 1 and 6 are in
 * specs/tpch.yaml, which is tested with the other shipped specs. */
#include "tests/support/support.h"

START_TEST(agrees_with_duckdb)
{
    static const char *const parts[] = {"q0*", "q1[0-5]", "q1[6-9]", "q2*"};
    test_share_cache();
    const char *out = test_run_ok("prefuse test --device %s \"$PF_SOURCE_DIR\"/specs/tpch/%s.yaml",
                                  test_device_name(), parts[_i]);
    TEST_CONTAINS(out, " passed, 0 failed\n");
}
END_TEST

TEST_DEVICE_GROUP(tpch)
{
    tcase_add_loop_test(tc, agrees_with_duckdb, 0, 4);
}
