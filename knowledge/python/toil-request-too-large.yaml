title: A Toil job asks for more than its batch system is set to give
match:
  - phrase: "was configured with, or enforced by"
    with_any: [maxCores, maxMemory, maxDisk]
cause: The request is above `--maxCores`, `--maxMemory` or `--maxDisk`. If the message names `SingleMachineBatchSystem`, Toil is running everything on one host instead of submitting.
changes:
  - by: user
    do: Choose the scheduler with `--batchSystem`, raise that maximum, or lower the request. For disk, point `--workDir` at a larger file system.
    basis: upstream
sources: https://github.com/DataBiosphere/toil/blob/master/src/toil/batchSystems/abstractBatchSystem.py
examples: "The job align is requesting 16 cores, more than the maximum of 8 cores that SingleMachineBatchSystem was configured with, or enforced by --maxCores."
