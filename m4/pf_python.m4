# PF_PYTHON: the Python package, which is built if there is a Python 3.11 or later with its headers.
AC_DEFUN([PF_PYTHON], [
  AC_ARG_WITH([python],
    [AS_HELP_STRING([--with-python=PROGRAM], [build the Python package for this interpreter])],
    [], [with_python=check])
  AS_CASE([$with_python], [yes|check], [PYTHON=python3], [PYTHON=$with_python])
  AC_MSG_CHECKING([for the headers of Python 3.11 or later])
  PYTHON_INCLUDE=
  test "$with_python" = no || PYTHON_INCLUDE=`"$PYTHON" -c 'import sys, sysconfig
sys.version_info < (3, 11) or print(sysconfig.get_path("include"))' 2>/dev/null`
  test -f "$PYTHON_INCLUDE/Python.h" || PYTHON_INCLUDE=
  AC_MSG_RESULT([${PYTHON_INCLUDE:-no}])
  AS_IF([test -z "$PYTHON_INCLUDE" && test "$with_python" != no && test "$with_python" != check],
    [AC_MSG_ERROR([$PYTHON is not Python 3.11 or later with its headers (Debian: python3-dev)])])
  AC_SUBST([PYTHON])
  AC_SUBST([PYTHON_INCLUDE])
  AM_CONDITIONAL([PYTHON], [test -n "$PYTHON_INCLUDE"])])
