entry: mpich/program-not-executable
tested_on: MVAPICH 4.1
scenario: 23caf50efb3e
remedy: 6295ae8ae8dd
verdict: diagnosed
output: |
  [proxy:0@node01] HYDU_create_process (lib/utils/launch.c:73): execvp error on file ./hello (Permission denied)
  [proxy:0@node01] HYDU_create_process (lib/utils/launch.c:73): execvp error on file ./hello (Permission denied)
