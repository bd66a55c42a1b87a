title: sssd refuses its configuration file
match:
  - SSSD couldn't load the configuration database
  - File ownership and permissions check failed
cause: "`sssd.conf` is missing, has a syntax error, or is readable by others."
steps:
  - by: admin
    do: This names the problem.
    run: sssctl config-check
changes:
  - by: admin
    do: Restore root ownership and mode 600 (640 with group sssd where it runs unprivileged), then restart sssd.
    basis: suggested
sources: https://github.com/SSSD/sssd/blob/master/src/monitor/monitor.c
examples: "sssd[811]: SSSD couldn't load the configuration database [5]: Input/output error."
