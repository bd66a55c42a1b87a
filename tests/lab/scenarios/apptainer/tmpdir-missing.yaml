script: apptainer build --force copy.sif tools
user: export APPTAINER_TMPDIR=/scratch/alice/tmp
