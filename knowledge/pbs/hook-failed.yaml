title: A PBS hook crashed or timed out
match:
  - "request rejected as filter hook '{hook}' encountered an exception"
  - "request rejected as filter hook '{hook}' got an alarm call"
  - "request rejected as filter hook"
  - "alarm call while running {event} hook '{hook}'"
  - "offlined by hook '{hook}' due to hook error"
  - "qsub: {hook} hook failed with"
symptoms:
  - PBS jobs are rejected or requeued since we added a hook
cause: One of the site's Python hooks raised an exception or ran past its alarm, so PBS rejected the request or took the node offline. An unusual or missing option can trigger it, but the bug is in the hook.
steps:
  - do: Try a minimal job. If that works, send the administrators both command lines and the time.
  - by: admin
    do: Read the Python error in server_logs, or in mom_logs for execution hooks.
    run: grep -h {hook} /var/spool/pbs/*_logs/$(date +%Y%m%d) | tail -30
changes:
  - by: admin
    when: it timed out
    do: Give it longer. Otherwise mend the script and import it again; clear offlined nodes with `pbsnodes -r`.
    apply: qmgr -c "set hook {hook} alarm = 90"
    basis: suggested
  - by: user
    when: "a minimal job works"
    do: "Put all of a chunk's resources in one statement, as in `-l select=1:ncpus=4:mem=8gb`, and give a walltime. A second `select` replaces the first, and hooks often assume that these are set."
    basis: suggested
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/server/hook_func.c
  - https://github.com/awslabs/engineering-development-hub/issues/74
  - https://github.com/marbl/canu/issues/466
examples: 'qsub: request rejected as filter hook ''site_limits'' encountered an exception. Please inform Admin'
