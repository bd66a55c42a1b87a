title: The Grid Engine environment is not loaded
match:
  - "Please set the environment variable SGE_ROOT"
  - "SGE_ROOT directory {path} doesn't exist"
  - "cell directory {path} doesn't exist"
  - "could not get environment variable SGE_QMASTER_PORT"
  - "common/bootstrap\") failed: No such file or directory"
  - "could not get environment variable SGE_EXECD_PORT"
cause: Commands and DRMAA need `SGE_ROOT`, `SGE_CELL` and the ports from settings.sh. Cron, sudo, services and containers do not load it, or the directory is not mounted here.
steps:
  - do: Check the variable and the directory where the command fails.
    run: ls $SGE_ROOT/${SGE_CELL:-default}/common
changes:
  - by: user
    do: Load the settings first. With Debian's packages, set `SGE_ROOT=/var/lib/gridengine` instead.
    file: the script that calls Grid Engine
    add: . {sge_root}/default/common/settings.sh
    basis: upstream
sources:
  - https://github.com/daimh/sge/blob/master/source/libs/uti/msg_utilib.h
  - https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: 'Unable to initialize environment because of error: Please set the environment variable SGE_ROOT.'
