files: {bin/solver: "#!/bin/bash\nhostname\n"}
user: |
  chmod +x bin/solver
  export PATH=$HOME/bin:$PATH SLURM_EXPORT_ENV=NONE
job: srun solver
change: --export=ALL
instead: true
