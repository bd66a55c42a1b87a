script: apptainer exec --bind /scratch/alice/run:/opt tools ls /opt
values: {path: /scratch/alice/run}
