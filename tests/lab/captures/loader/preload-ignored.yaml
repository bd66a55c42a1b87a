entry: loader/preload-ignored
tested_on: glibc 2.41
scenario: d2b789052ba0
remedy: 0fa7ca508838
verdict: diagnosed
output: |
  ERROR: ld.so: object '/opt/xalt/lib64/libxalt_init.so' from LD_PRELOAD cannot be preloaded (cannot open shared object file): ignored.
  node01
