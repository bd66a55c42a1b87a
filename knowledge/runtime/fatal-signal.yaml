title: The program was ended by a signal
role: fallback
match:
  - Segmentation fault
  - Floating point exception
  - Illegal instruction
  - phrase: Killed
    with_any: [python, Rscript, a.out, conda install, pip install]
unless: [kubelet, kubectl, kubernetes, k8s, node_modules, npm, dockerd, /var/lib/docker, nginx, gradle, android, redis, elasticsearch, kafka, terraform, php, slurmctld, slurmdbd, CUDA error, Warp Illegal, the, i, my, we, you, is, was, are, it, that, this, and, or, of, to, for, with, what, why, how, another, again, today, lol, no, not, about, like, just, who, got, gets, keeps, ugh, please, anyone, workshop, talk, fixed, thanks]
cause: "The shell prints only the signal's name. A segmentation fault is a bad memory access, often a stack that is too small; an illegal instruction is code built for a newer CPU; a floating point exception is usually a division by zero. `Killed` nearly always means that memory ran out."
steps:
  - do: Paste the command and the lines before this one, and say on which node it ran.
  - do: See where it stops.
    run: gdb -batch -ex run -ex bt --args {program}
changes:
  - by: user
    when: it is a segmentation fault
    do: Raise the stack limit, and load the same modules as for the build.
    apply: ulimit -s unlimited
    basis: suggested
  - by: user
    when: it is an illegal instruction
    do: Rebuild on the node type that runs it, or without `-march=native`.
    basis: suggested
  - by: user
    when: it was killed
    do: Run it in a job with more memory, not on a login node.
    basis: suggested
sources: https://github.com/bminor/glibc/blob/master/sysdeps/generic/siglist.h
examples:
  - Segmentation fault
  - "$ ./model input.nml\nFloating point exception"
  - "$ python train.py --epochs 5\nKilled"
counterexamples:
  - I killed the python run by accident
  - another segmentation fault, time for coffee
  - what is a floating point exception anyway
