title: LSF commands cannot find lsf.conf
match:
  - "Unable to open file lsf.conf"
  - "fopen(/etc/lsf.conf) failed"
  - "Bad configuration environment, something missing in lsf.conf"
  - "LSB_SHAREDIR not defined"
cause: '`LSF_ENVDIR` is unset, so LSF looks in /etc. Services, cron and containers do not load the LSF profile.'
steps:
  - do: Run this in a working login shell and where it fails, and compare.
    run: env | grep '^LSF_'
changes:
  - by: user
    do: Load the profile before calling LSF. In a container, bind the LSF tree too.
    file: the script that calls LSF
    add: . {confdir}/profile.lsf
    values: {confdir: the value of LSF_ENVDIR in a working shell}
    basis: suggested
sources:
  - https://github.com/PacificBiosciences/SMRT-Link/issues/63
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lib/err.c
examples: 'lsb_init: Failed in an LSF library call: Unable to open file lsf.conf'
