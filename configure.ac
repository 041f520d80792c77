AC_INIT([prefuse], [0.1.0])
AC_CONFIG_SRCDIR([runtime/abi.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
LT_INIT([disable-static])

PKG_CHECK_MODULES([SQLITE], [sqlite3])
PKG_CHECK_MODULES([NETTLE], [nettle])
PKG_CHECK_MODULES([YAML], [yaml-0.1])
PKG_CHECK_MODULES([ARCHIVE], [libarchive])
PKG_CHECK_MODULES([CHECK], [check])

AC_SUBST([CUDA_HOME], [/usr/local/cuda])

PF_SCAN

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
