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
    tested_on: Grid Engine 8.1
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
  - https://github.com/TIGRLab/admin/issues/221
examples: 'Unable to run job: job rejected: positive submission priority requires operator privileges.'
