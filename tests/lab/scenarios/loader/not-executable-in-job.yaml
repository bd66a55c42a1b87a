rig: slurm
script: ./run.sh
files: {run.sh: "#!/bin/bash\nhostname\n"}
values: {file: run.sh}
