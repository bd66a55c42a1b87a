title: LSF cannot parse lsf.conf or find its ports
match:
  - Bad syntax in lsf.conf
  - Lim is not a registered service
  - Res is not a registered service
  - Batch service not registered
cause: lsf.conf has a malformed line, or this host reads a copy without `LSF_LIM_PORT`, `LSF_RES_PORT`, `LSB_MBD_PORT` and `LSB_SBD_PORT`.
steps:
  - do: See which file is read and what ports it sets.
    run: grep -H _PORT "$LSF_ENVDIR/lsf.conf"
changes:
  - by: admin
    do: Mend the line (`NAME=value`, with quotes around spaces), or copy the ports from the management host's file.
    basis: suggested
sources:
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lib/err.c
  - https://github.com/georgemarselis/openlava-macosx/blob/master/lsf/lsb/err.c
examples: "lsid: Bad syntax in lsf.conf"
