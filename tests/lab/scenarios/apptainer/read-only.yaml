script: set -x; apptainer exec tools mkdir /opt/db
values: {writable_directory: /scratch/alice, inner_directory: /opt}
