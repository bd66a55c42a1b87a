entry: apptainer/bind-syntax
tested_on: Apptainer 1.4
scenario: 4178f07586d8
remedy: 9a17b1b88712
verdict: diagnosed
output: |
  INFO:    Cleanup error: while unmounting /opt/apptainer/var/apptainer/mnt/session/final directory: no such file or directory, while unmounting /opt/apptainer/var/apptainer/mnt/session/rootfs directory: no such file or directory
  FATAL:   container creation failed: unable to add /home/alice/data to mount list: destination must be an absolute path
