# Manual pages and completion both come from the commands' --help.
man1_MANS = %D%/prefuse.1 %D%/cachectl.1
completiondir = $(datadir)/bash-completion/completions
completion_DATA = %D%/prefuse %D%/cachectl
CLEANFILES += $(man1_MANS) $(completion_DATA)
EXTRA_DIST += %D%/make-page %D%/end.roff %D%/completion.bash

%D%/prefuse.1: prefuse$(EXEEXT)
%D%/cachectl.1: cachectl/cachectl$(EXEEXT)
$(man1_MANS): %D%/make-page %D%/end.roff
	$(AM_V_GEN)$(MKDIR_P) $(@D) && \
	$(srcdir)/%D%/make-page ./$(filter %prefuse$(EXEEXT) %cachectl$(EXEEXT),$^) >$@.new && mv $@.new $@

$(completion_DATA): %D%/completion.bash
	$(AM_V_GEN)$(MKDIR_P) $(@D) && cat $< >$@
