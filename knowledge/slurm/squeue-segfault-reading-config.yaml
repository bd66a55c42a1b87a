title: Slurm commands crash while reading slurm.conf on one platform
match:
  - phrase: _validate_and_set_defaults
    with_all:
      - SIGSEGV
      - read_config.c
  - phrase: _validate_and_set_defaults
    with_all:
      - Segmentation fault
      - read_config.c
  - phrase: _validate_and_set_defaults
    with_all:
      - _init_slurm_conf
      - slurm_conf_init
cause: The command crashes in `_validate_and_set_defaults` while parsing slurm.conf, before it contacts any daemon. When the same file works on other hosts, suspect this host's build, such as an old compiler miscompiling optimised code.
steps:
  - do: Compare the version and the configuration with a host where the command works. If both agree, the build is the difference.
    run: squeue --version; sha256sum /etc/slurm/slurm.conf
changes:
  - by: admin
    do: Rebuild Slurm on the affected platform without optimisation and with debug symbols (`-O0 -g3`), then install those packages. If it still crashes, the backtrace will now show the real values. Current spec files call the macro `_with_cflags`.
    values:
      tarball: the Slurm source archive
    apply: rpmbuild -D 'with_cflags CFLAGS="-O0 -g3"' -ta {tarball}
    basis: suggested
  - by: admin
    do: Use a tagged release instead of a pre-release or a git snapshot.
    basis: suggested
sources:
  - https://github.com/SchedMD/slurm/blob/slurm-14-11-0-1/slurm.spec
  - https://github.com/SchedMD/slurm/blob/master/doc/html/upgrades.shtml
examples:
  - |
    Program received signal SIGSEGV, Segmentation fault.
    0x000000000046a2f1 in _validate_and_set_defaults (file_name=<optimized out>) at read_config.c:3011
    #3 0x0000000000425001 in main (argc=1, argv=0x0) at squeue.c:81
counterexamples:
  - |-
    Program received signal SIGSEGV, Segmentation fault.
    0x0000000000401136 in parse_line (s=0x0) at read_config.c:12
