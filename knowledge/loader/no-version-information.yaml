title: A library without symbol versions stands in for the system's
role: harmless
match: "no version information available (required by"
cause: A copy of the library from conda or a module, often `libtinfo` or `libz`, is found before the system's. Programs nearly always run on; to silence it, take that directory out of `LD_LIBRARY_PATH`.
sources: https://github.com/bminor/glibc/blob/master/elf/dl-version.c
examples: "/bin/bash: /home/alice/miniconda3/lib/libtinfo.so.6: no version information available (required by /bin/bash)"
