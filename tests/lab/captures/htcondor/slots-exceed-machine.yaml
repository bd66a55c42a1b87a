entry: htcondor/slots-exceed-machine
tested_on: HTCondor 23.9
scenario: c38a2ed75e6a
remedy: daa5f05c0e3d
verdict: diagnosed
output: "01/02/27 13:41:18 config Macros = 94, Sorted = 94, StringBytes = 2018, TablesBytes\
  \ = 3448\n01/02/27 13:41:18 CLASSAD_CACHING is ENABLED\n01/02/27 13:41:18 Daemon\
  \ Log is logging: D_ALWAYS D_ERROR D_STATUS\n01/02/27 13:41:18 SharedPortEndpoint:\
  \ waiting for connections to named socket startd_176_4cc2\n01/02/27 13:41:18 DaemonCore:\
  \ command socket at <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_176_4cc2>\n\
  01/02/27 13:41:18 DaemonCore: private command socket at <127.0.0.1:9618?addrs=127.0.0.1-9618&alias=node01&noUDP&sock=startd_176_4cc2>\n\
  01/02/27 13:41:19 ioctl(SIOCETHTOOL/GWOL) failed: Operation not supported (95)\n\
  01/02/27 13:41:19 You can safely ignore the above error if you're not using hibernation\n\
  01/02/27 13:41:19 HibernationSupportedStates invalid '' in ad from hibernation plugin\
  \ /usr/libexec/condor/condor_power_state\n01/02/27 13:41:19 VM universe will be\
  \ tested to check if it is available\n01/02/27 13:41:19 ENABLE_STARTD_DAEMON_AD=2\
  \ (auto)\n01/02/27 13:41:19 History file rotation is enabled.\n01/02/27 13:41:19\
  \   Maximum history file size is: 20971520 bytes\n01/02/27 13:41:19   Number of\
  \ rotated history files is: 2\n01/02/27 13:41:19 Startd will not enforce disk limits\
  \ via logical volume management.\n01/02/27 13:41:19 Local machine resource GPUs\
  \ = 0\n01/02/27 13:41:19 ERROR: Can't allocate 3rd slot of type 1\n\tRequesting:\
  \ Cpus: 2.000000, Memory: auto, Swap: auto, Disk: auto, GPUs: auto\n\tAvailable:\
  \  Cpus: 0, Memory: 4096, Swap: 100.00%, Disk: 100.00%, GPUs: 0\n01/02/27 13:41:19\
  \ ERROR \"Ran out of system resources\" at line 139 in file ./src/condor_startd.V6/slot_builder.cpp\n"
