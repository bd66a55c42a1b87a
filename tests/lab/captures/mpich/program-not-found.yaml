entry: mpich/program-not-found
tested_on: MPICH 4.0
scenario: 56d1a33039c9
remedy: d3d5c65be078
verdict: diagnosed
output: |
  [proxy:0:0@node01] HYDU_create_process (utils/launch/launch.c:73): execvp error on file solver (No such file or directory)
  [proxy:0:0@node01] HYDU_create_process (utils/launch/launch.c:73): execvp error on file solver (No such file or directory)
