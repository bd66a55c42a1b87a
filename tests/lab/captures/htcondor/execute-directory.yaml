entry: htcondor/execute-directory
tested_on: HTCondor 23.9
scenario: 5d05062c39f4
remedy: 47c9e68f75ae
verdict: diagnosed
output: |
  01/02/27 13:40:06    /etc/condor/config.d/50-lab
  01/02/27 13:40:06    /etc/condor/condor_config.local
  01/02/27 13:40:06 config Macros = 92, Sorted = 92, StringBytes = 1996, TablesBytes = 3376
  01/02/27 13:40:06 CLASSAD_CACHING is ENABLED
  01/02/27 13:40:06 Daemon Log is logging: D_ALWAYS D_ERROR D_STATUS
  01/02/27 13:40:06 SharedPortEndpoint: waiting for connections to named socket startd_181_babb
  01/02/27 13:40:06 DaemonCore: command socket at <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_181_babb>
  01/02/27 13:40:06 DaemonCore: private command socket at <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_181_babb>
  01/02/27 13:40:06 ioctl(SIOCETHTOOL/GWOL) failed: Operation not supported (95)
  01/02/27 13:40:06 You can safely ignore the above error if you're not using hibernation
  01/02/27 13:40:06 HibernationSupportedStates invalid '' in ad from hibernation plugin /usr/libexec/condor/condor_power_state
  01/02/27 13:40:07 VM universe will be tested to check if it is available
  01/02/27 13:40:07 ENABLE_STARTD_DAEMON_AD=2 (auto)
  01/02/27 13:40:07 History file rotation is enabled.
  01/02/27 13:40:07   Maximum history file size is: 20971520 bytes
  01/02/27 13:40:07   Number of rotated history files is: 2
  01/02/27 13:40:07 Startd will not enforce disk limits via logical volume management.
  01/02/27 13:40:07 Local machine resource GPUs = 0
  01/02/27 13:40:07 Failed to stat /scratch/condor: (errno 2) No such file or directory
  01/02/27 13:40:07 ERROR "Error accessing execute directory /scratch/condor specified in the configuration setting SLOT1_EXECUTE: (errno=2) No such file or directory" at line 78 in file ./src/condor_startd.V6/slot_builder.cpp
