title: slurmdbd cannot get its database password from the script
match:
  - "mysql_common: Cannot stat pass_script"
  - "mysql_common: pass_script '{script}' owned by"
  - "mysql_common: pass_script '{script}' is writable by others"
  - "mysql_common: pass_script '{script}' is not executable"
  - "mysql_common: token_script execution timed out"
  - "mysql_common: token_script exited with status"
  - token prefix not found in output from token_script
  - Empty token returned from token_script
cause: The `StoragePassScript` must belong to `SlurmUser` or root, be executable, not be writable by others, and print a token in time.
steps:
  - by: admin
    do: Check its owner and mode.
    run: ls -l {script}
changes:
  - by: admin
    do: Give it to `SlurmUser` with mode 700. If it runs and fails, check its own credentials and network access. Then restart slurmdbd.
    basis: suggested
sources: https://github.com/SchedMD/slurm/blob/master/src/database/mysql_common.c
examples: "slurmdbd: fatal: mysql_common: pass_script '/etc/slurm/dbpass' is writable by others (mode=0777), please fix"
