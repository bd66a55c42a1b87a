rig: openmpi4
script: |
  export OMPI_MCA_btl=self,sm
  "$@" ./hello
# Debian's mpirun often garbles the help text that ranks send it, so the first run does without one.
job: OMPI_MCA_ess_singleton_isolated=1 bash job.sh
check: bash job.sh mpirun --oversubscribe -np 2
