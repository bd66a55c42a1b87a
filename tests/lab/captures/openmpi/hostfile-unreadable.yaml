entry: openmpi/hostfile-unreadable
tested_on: Open MPI 5.0
scenario: 3846362aa0d6
remedy: 97f5a5388dd1
verdict: diagnosed
output: "--------------------------------------------------------------------------\nPRTE\
  \ was unable to open the hostfile:\n\n   /home/alice/hosts.txt\n\nCheck to make\
  \ sure the path and filename are correct.\n--------------------------------------------------------------------------\n\
  \0\n"
