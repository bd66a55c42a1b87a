title: A library in LD_PRELOAD could not be loaded
weight: warning
match:
  - "from LD_PRELOAD cannot be preloaded"
  - "from /etc/ld.so.preload cannot be preloaded"
cause: The preloaded library is absent on this node or in this container, or is for another architecture. The program runs without it, which is harmless for site trackers such as XALT or Darshan.
steps:
  - do: See what is preloaded, and whether your program needs it.
    run: echo $LD_PRELOAD
changes:
  - by: user
    do: Give its full path if you need it. Otherwise clear it, or use `--cleanenv` for a container.
    file: job script
    add: unset LD_PRELOAD
    basis: reproduced
    tested_on: glibc 2.41
sources: https://github.com/bminor/glibc/blob/master/elf/rtld.c
examples: "ERROR: ld.so: object '/opt/xalt/lib64/libxalt_init.so' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored."
