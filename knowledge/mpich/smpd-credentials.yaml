title: The SMPD process manager has no valid password or passphrase
match:
  - Credentials required to connect to the process manager
  - "Credentials for {user} rejected connecting to"
  - User credentials needed to launch processes
  - unable to manage jobs using credentials with a blank password
  - No smpd passphrase specified through the registry or .smpd file
  - Please specify an authentication passphrase for smpd
  - cannot be readable by anyone other than the current user, please set the permissions
cause: SMPD, the launcher of MPICH2 on Windows, starts ranks under your account and needs its current, non-blank password. On Unix it needs a passphrase in ~/.smpd, readable by you alone.
steps:
  - do: On Windows, test the stored account. It should print SUCCESS.
    run: mpiexec -validate
changes:
  - by: user
    do: On Windows, store the account as DOMAIN\user, and again after each change of password.
    apply: mpiexec -register
    basis: upstream
  - by: user
    when: this is Linux
    do: Use `mpiexec.hydra` instead, or give ~/.smpd mode 600 and the same passphrase on every host.
    basis: suggested
sources:
  - https://github.com/pmodels/mpich/blob/v1.4.1/src/pm/smpd/smpd_state_machine.c
  - https://github.com/pmodels/mpich/blob/v1.4.1/src/pm/smpd/mpiexec.c
examples: "Credentials for alice rejected connecting to ws04"
