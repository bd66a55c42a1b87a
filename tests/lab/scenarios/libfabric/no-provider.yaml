rig: mvapich
script: |
  export MPIR_CVAR_CH4_NETMOD=ofi
  export FI_PROVIDER=verbs
  mpiexec -n 2 ./hello
values: {provider: tcp}
