#!/bin/sh
# Usage: embed.sh SRCDIR FILE... > OUT.c
# Writes the C file that holds the device library. See library.h.
set -eu
cd "$1"
shift
echo '#include "compiler/toolchain/library.h"'
echo 'const pf_device_file pf_device_files[] = {'
for file in $(printf '%s\n' "$@" | sed 's|^\./||' | LC_ALL=C sort -u); do
    echo "{\"$file\","
    sed 's/[\\"?]/\\&/g; s/^/"/; s/$/\\n"/' "$file"
    echo '},'
done
echo '};'
echo 'const size_t pf_device_file_count = PF_COUNT(pf_device_files);'
