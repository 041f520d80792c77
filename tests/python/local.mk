EXTRA_DIST += %D%/run $(wildcard $(srcdir)/%D%/*.py)
if PYTHON
TESTS += %D%/run
endif
