entry: mpich/program-not-executable
tested_on: MPICH 4.0
scenario: 962f4eec81b0
remedy: 6295ae8ae8dd
verdict: diagnosed
output: |
  [proxy:0:0@node01] HYDU_create_process (utils/launch/launch.c:73): execvp error on file ./hello (Permission denied)
  [proxy:0:0@node01] HYDU_create_process (utils/launch/launch.c:73): execvp error on file ./hello (Permission denied)
