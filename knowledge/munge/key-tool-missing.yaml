title: The command that makes a MUNGE key has another name in this version
match:
  - "create-munge-key: command not found"
  - "create-munge-key: No such file or directory"
  - "create-munge-key: not found"
  - "mungekey: command not found"
  - "bin/mungekey: No such file or directory"
  - "mungekey: not found"
cause: MUNGE 0.5.14 brought `mungekey`, and packages then dropped their `create-munge-key` script. Both live in /usr/sbin.
changes:
  - by: admin
    do: Use whichever exists, on one host only, and copy the key to the others.
    apply: sudo -u munge /usr/sbin/mungekey --verbose
    basis: upstream
sources: https://github.com/dun/munge/blob/master/QUICKSTART
examples: "bash: /usr/sbin/create-munge-key: No such file or directory"
