title: A Grid Engine variable is not set where the program runs
match:
  - "KeyError: 'SGE_TASK_ID'"
  - "KeyError: 'NSLOTS'"
  - "KeyError: 'PE_HOSTFILE'"
  - "SGE_TASK_ID: unbound variable"
  - "NSLOTS: unbound variable"
  - "PE_HOSTFILE: unbound variable"
  - "NSLOTS: Undefined variable"
  - phrase: "with base 10: 'undefined'"
    with_any: [SGE_TASK_ID, SGE_TASK_FIRST, qsub]
cause: These exist only inside a job, and not in ssh sessions or clean containers. `PE_HOSTFILE` needs `-pe`, and without `-t`, `SGE_TASK_ID` holds the word `undefined`.
changes:
  - by: user
    do: Submit with `qsub`, adding `-t 1-N` for an array. For tests outside a job, give a default, as in `${NSLOTS:-1}`.
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man1/submit.1
examples: "run.sh: line 6: NSLOTS: unbound variable"
