# PF_SCAN: libprefuse-scan, which is built unless --disable-scan is given.
AC_DEFUN([PF_SCAN], [
  AC_ARG_ENABLE([scan],
    [AS_HELP_STRING([--disable-scan], [leave out the Parquet reader and what it depends on])],
    [], [enable_scan=yes])
  AS_IF([test "$enable_scan" != no], [
    PKG_CHECK_MODULES([SCAN], [snappy liblz4 libzstd libdeflate libbrotlidec])
    SCAN_CFLAGS=`echo " $SCAN_CFLAGS" | sed 's/ -I/ -isystem /g'`
    AC_DEFINE([PF_HAVE_SCAN], [1], [Define if the Parquet reader is built.])
    AC_CONFIG_FILES([scan/prefuse-scan.pc])])
  AM_CONDITIONAL([SCAN], [test "$enable_scan" != no])])
