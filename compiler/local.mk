noinst_LTLIBRARIES += libpfcompiler.la
libpfcompiler_la_SOURCES =
libpfcompiler_la_LIBADD = $(NETTLE_LIBS) $(YAML_LIBS) -lm

# Loaded by libprefuse on a miss, from its own directory.
lib_LTLIBRARIES += libprefuse-compiler.la
libprefuse_compiler_la_SOURCES =
libprefuse_compiler_la_LIBADD = libpfcompiler.la libpfbase.la
libprefuse_compiler_la_LDFLAGS = $(AM_LDFLAGS) -version-info 0:0:0

include %D%/base/local.mk
include %D%/spec/local.mk
include %D%/sql/local.mk
include %D%/ops/local.mk
include %D%/lower/local.mk
include %D%/ir/local.mk
include %D%/plan/local.mk
include %D%/device/local.mk
include %D%/toolchain/local.mk
include %D%/examples/local.mk
include %D%/cli/local.mk
include %D%/build/local.mk
