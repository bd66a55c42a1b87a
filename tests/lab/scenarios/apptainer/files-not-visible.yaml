script: apptainer exec --pwd /scratch/alice tools cat input.txt
user: date > /scratch/alice/input.txt
values: {directory: /scratch, path: /scratch/alice}
