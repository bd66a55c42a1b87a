files: {run.sh: "#!/bin/bash\nhostname\n"}
script: srun ./run.sh
