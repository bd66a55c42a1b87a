title: Only operators may raise a job's priority
match: "positive submission priority requires operator privileges"
cause: Users may give `-p` values from -1023 to 0 only.
steps:
  - do: Look for `-p` in the script and the default request files.
    run: grep -e '-p ' {script} ~/.sge_request
changes:
  - by: user
    do: Remove it, or give your less urgent jobs a negative priority.
    file: job script
    remove: "#$ -p"
    basis: reproduced
    tested_on: error: unable to read qmaster name: qmaster hostname in "/var/lib/gridengine/default/common/act_qmaster" has zero length
Grid Engine
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
  - https://github.com/TIGRLab/admin/issues/221
examples: 'Unable to run job: job rejected: positive submission priority requires operator privileges.'
