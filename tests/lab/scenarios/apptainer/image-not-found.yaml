script: cd /scratch/alice && apptainer exec tools true
instead: true
values: {full_path: /home/alice/tools, command: "true"}
