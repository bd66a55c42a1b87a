entry: htcondor/job-wrapper-failed
tested_on: HTCondor 23.9
scenario: 62195cd8946e
remedy: 4597052098db
verdict: diagnosed
output: |
  01/02/27 13:39:46 (pid:330) SharedPortEndpoint: waiting for connections to named socket slot1_1_84_ef7c_3
  01/02/27 13:39:46 (pid:330) DaemonCore: command socket at <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=slot1_1_84_ef7c_3>
  01/02/27 13:39:46 (pid:330) DaemonCore: private command socket at <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=slot1_1_84_ef7c_3>
  01/02/27 13:39:46 (pid:330) Communicating with shadow <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=shadow_83_3b1c_3>
  01/02/27 13:39:46 (pid:330) Submitting machine is "127.0.0.1"
  01/02/27 13:39:46 (pid:330) setting the orig job name in starter
  01/02/27 13:39:46 (pid:330) setting the orig job iwd in starter
  01/02/27 13:39:46 (pid:330) Chirp config summary: IO false, Updates false, Delayed updates true.
  01/02/27 13:39:46 (pid:330) Initialized IO Proxy.
  01/02/27 13:39:46 (pid:330) Done setting resource limits
  01/02/27 13:39:46 (pid:330) Job 1.0 set to execute immediately
  01/02/27 13:39:46 (pid:330) Starting a VANILLA universe job with ID: 1.0
  01/02/27 13:39:46 (pid:330) IWD: /home/alice
  01/02/27 13:39:46 (pid:330) Renice expr "0" evaluated to 0
  01/02/27 13:39:46 (pid:330) Running job as user alice
  01/02/27 13:39:46 (pid:330) Cannot find/execute USER_JOB_WRAPPER file /usr/local/libexec/wrap.sh
  01/02/27 13:39:46 (pid:330) Failed to start job, exiting
  01/02/27 13:39:46 (pid:330) ShutdownFast all jobs.
  01/02/27 13:39:46 (pid:330) All jobs have exited... starter exiting
  01/02/27 13:39:46 (pid:330) **** condor_starter (condor_STARTER) pid 330 EXITING WITH STATUS 0
