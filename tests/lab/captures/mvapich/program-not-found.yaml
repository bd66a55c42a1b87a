entry: mpich/program-not-found
tested_on: MVAPICH 4.1
scenario: 87e4863894f8
remedy: d3d5c65be078
verdict: diagnosed
output: |
  [proxy:0@node01] HYDU_create_process (lib/utils/launch.c:73): execvp error on file solver (No such file or directory)
  [proxy:0@node01] HYDU_create_process (lib/utils/launch.c:73): execvp error on file solver (No such file or directory)
