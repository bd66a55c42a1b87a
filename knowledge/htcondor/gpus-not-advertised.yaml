title: No slot offers the GPUs that the job requests
match:
  - "] 0 TARGET.GPUs >= RequestGPUs"
symptoms:
  - HTCondor does not detect the GPUs
  - condor jobs with request_gpus stay idle
  - my condor job cannot see any GPU
  - condor_status shows zero gpus on a machine with nvidia cards
  - condor_gpu_discovery finds devices but the slots have none
  - CUDA_VISIBLE_DEVICES is empty in my HTCondor job
  - worker has gpu cards but TotalGPUs or DetectedGPUs is 0 in HTCondor
cause: All GPUs are in use, or the startd found none when it started. Also, a job that does not set `request_gpus` is given none.
steps:
  - do: See the total and free GPUs. A missing total means that they were not detected.
    run: condor_status -constraint 'PartitionableSlot' -af:h Machine TotalGPUs GPUs
  - by: admin
    do: On the node, run the detection by hand. It needs a working driver.
    run: $(condor_config_val LIBEXEC)/condor_gpu_discovery -properties
changes:
  - by: admin
    do: Turn on detection, and restart the startd once the driver works.
    file: condor_config.local
    add: "use FEATURE: GPUs"
    apply: condor_restart -peaceful -startd
    basis: suggested
sources:
  - https://github.com/htcondor/htcondor/blob/main/src/condor_utils/param_info.in
examples:
  - "[4]           0  TARGET.GPUs >= RequestGPUs"
