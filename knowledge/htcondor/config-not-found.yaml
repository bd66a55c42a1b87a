title: HTCondor cannot find its configuration file
match:
  - "Neither the environment variable CONDOR_CONFIG"
  - "contain a condor_config source"
  - "can't find config source"
  - "File specified in CONDOR_CONFIG environment variable"
  - "Using a null condor_config"
  - "Condor configuration not found"
cause: There is no `condor_config` in the standard places, and `CONDOR_CONFIG` is unset or wrong. It is typical of tarball installs, containers, and bindings from pip or conda, which then go on with an empty configuration.
steps:
  - do: Check the variable and the usual file.
    run: echo "$CONDOR_CONFIG"; ls -l /etc/condor/condor_config
changes:
  - by: user
    do: Point at the pool's configuration; in a container, bind /etc/condor too. A tarball install has a `condor.sh` to source.
    apply: export CONDOR_CONFIG={path}
    basis: reproduced
    tested_on: HTCondor 23.9
  - by: user
    do: Silence the warning.
    when: you use the bindings with no local pool
    apply: export CONDOR_CONFIG=/dev/null
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/condor_config.cpp
  - https://github.com/htcondor/htcondor/blob/V10_0_9/bindings/python/htcondor/__init__.py
examples:
  - "Neither the environment variable CONDOR_CONFIG, /etc/condor/, /usr/local/etc/, nor ~condor/ contain a condor_config source."
