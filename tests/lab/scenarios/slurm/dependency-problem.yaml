files:
  first.sh: "#!/bin/bash\nhostname\n"
  second.sh: "#!/bin/bash\nhostname\n"
  submit.sh: |
    first=$(sbatch first.sh)
    sbatch --dependency="afterok:$first" second.sh
job: bash submit.sh
paths: {submission script: submit.sh}
