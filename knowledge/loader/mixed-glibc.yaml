title: Parts of two C libraries are loaded together
match:
  - phrase: "GLIBC_PRIVATE"
    with_any: [undefined symbol, not defined in file, not found]
  - "undefined symbol: {symbol}, version GLIBC_PRIVATE"
  - "version GLIBC_PRIVATE not defined in file {library} with link time reference"
  - "error while loading shared libraries: __vdso_time: invalid mode for dlopen()"
  - "Inconsistency detected by ld.so"
cause: The loader and `libc.so.6` must come from one glibc. A second glibc is on `LD_LIBRARY_PATH`, or host libraries were bound into a container.
steps:
  - do: Look for a directory that holds its own `libc.so.6`.
    run: echo $LD_LIBRARY_PATH $LD_PRELOAD
changes:
  - by: user
    do: Clear the variables in this shell and remove the line that sets them. To get a newer glibc, use a container.
    apply: unset LD_LIBRARY_PATH LD_PRELOAD
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/elf/dl-lookup.c
examples: "ls: symbol lookup error: /home/alice/glibc/lib/libc.so.6: undefined symbol: _dl_audit_symbind_alt, version GLIBC_PRIVATE"
