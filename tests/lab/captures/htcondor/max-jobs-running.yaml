entry: htcondor/max-jobs-running
tested_on: HTCondor 23.9
scenario: a29c5d9f4248
remedy: d64d34cbf8c5
verdict: diagnosed
output: |
  01/02/27 13:40:01 (pid:79) Activity on stashed negotiator socket: <127.0.0.1:37967>
  01/02/27 13:40:01 (pid:79) Negotiating for owner: alice@node01
  01/02/27 13:40:01 (pid:79) Reached MAX_JOBS_RUNNING: no more can run
  01/02/27 13:40:01 (pid:79) Finished sending RRL for alice
  01/02/27 13:40:01 (pid:79) Activity on stashed negotiator socket: <127.0.0.1:37967>
  01/02/27 13:40:01 (pid:79) Negotiating for owner: alice@node01
  01/02/27 13:40:01 (pid:79) Reached MAX_JOBS_RUNNING: no more can run
  01/02/27 13:40:01 (pid:79) Finished sending rrls to negotiator
  01/02/27 13:40:01 (pid:79) Finished sending RRL for alice
  01/02/27 13:40:03 (pid:79) Number of Active Workers 0
