title: A PBS daemon refuses a directory that others can write
match:
  - "Security violation \"{path}\" resolves to"
  - "Security violation with \"{path}\""
cause: PBS requires its private directories, and every directory above them, to be owned by root and not writable by group or others.
steps:
  - by: admin
    do: Look for a component with another owner or with group or world write.
    run: namei -l {path}
changes:
  - by: admin
    do: Give that directory back to root and remove the extra write permission. On OpenPBS, `pbs_probe -v` lists all wrong modes.
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/chk_file_sec.c
  - https://github.com/adaptivecomputing/torque/blob/master/src/lib/Liblog/chk_file_sec.c
examples: 'pbs_mom: Operation not permitted (1) in chk_file_sec, Security violation "/var/spool/pbs/mom_priv/jobs/" resolves to "/var/spool"'
