title: The job mixes select with old-style resource requests
match:
  - "cannot be used with \"select\" or \"place\""
  - "Cannot have \"place\" without \"select\""
  - "Jobs may not mix -l nodes with -l size or -l ncpus"
  - "resource requests cannot combine -L with -l"
  - "is incompatible with specifying -l mppwidth"
cause: With `-l select`, per-node resources such as `mem` and `ncpus` must be inside the chunk, and `nodes=` cannot appear. Torque likewise refuses `nodes` beside `ncpus`, `size` or `-L`; there keep only `nodes=N:ppn=M`. A workflow tool often adds one form while your options add the other.
steps:
  - do: Look for both forms in the submitted script.
    run: grep -e '-l' {script}
changes:
  - by: user
    do: Put them all in one select statement and delete the separate lines.
    file: job script
    set: "#PBS -l select={nodes}:ncpus={cores}:mem={size}"
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/doc/man1/pbs_resources.7B
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: 'qsub: "-lresource=" cannot be used with "select" or "place", resource is: mem'
