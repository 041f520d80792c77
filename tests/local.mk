include %D%/support/local.mk
include %D%/conformance/local.mk
include %D%/spec/local.mk
include %D%/sql/local.mk
include %D%/text/local.mk
include %D%/cache/local.mk
include %D%/exec/local.mk
include %D%/scan/local.mk
