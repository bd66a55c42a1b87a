title: The condor_master cannot create its kernel keyring
match:
  - "Failed DISCARD_SESSION_KEYRING_ON_STARTUP"
  - "suggest increasing /proc/sys/kernel/keys/root_maxkeys"
  - "Unable to create new session keyring when switching priv"
  - "Failed DISCARD_SESSION_KEYRING_ON_STARTUP=True"
cause: At start the master takes a fresh session keyring. A container's system-call filter forbids that, or root's key quota is used up.
steps:
  - by: admin
    do: On a real host, compare root's keys with the quota.
    run: cat /proc/key-users; sysctl kernel.keys.root_maxkeys
changes:
  - by: admin
    do: Skip the step.
    when: HTCondor runs in a container that has no Kerberos or AFS keys
    file: condor_config.local
    set: DISCARD_SESSION_KEYRING_ON_STARTUP = False
    basis: suggested
  - by: admin
    do: Raise `kernel.keys.root_maxkeys`.
    when: the quota is full
    basis: upstream
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_master.V6/master.cpp
examples:
  - 'ERROR "Failed DISCARD_SESSION_KEYRING_ON_STARTUP=True errno=38"'
