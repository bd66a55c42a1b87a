title: The condor_starter was killed from outside
match:
  - "Starter pid {pid} died on signal 9"
  - "Starter pid {pid} died on signal 15"
cause: Something killed the daemon that supervises the job. Usually it is the kernel's OOM killer, or the startd itself after the starter hung on a file system or took too long to vacate.
steps:
  - by: admin
    do: On the node, look for an OOM kill at that time.
    run: dmesg -T | grep -i -E 'oom|killed process'
  - by: admin
    do: If there is none, read the lines before it in StartLog. `appears hung` or a Killing activity means that the startd did it.
    run: grep -B15 'died on signal' "$(condor_config_val STARTD_LOG)"
changes:
  - by: admin
    do: Keep memory back from the slots for the system and the daemons.
    when: the node ran out of memory
    file: condor_config.local
    set: RESERVED_MEMORY = 4096
    apply: condor_restart -peaceful -startd
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_startd.V6/startd_main.cpp
examples:
  - "Starter pid 4410 died on signal 9 (signal 9 (Killed))"
