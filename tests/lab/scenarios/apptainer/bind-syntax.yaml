script: apptainer exec --bind data:data tools ls
user: mkdir data
instead: true
values: {directory: data, command: ls /data}
